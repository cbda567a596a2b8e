package dev.slotwise.inspect.infer;

import static com.google.common.truth.Truth.assertThat;

import dev.slotwise.inspect.Check;
import dev.slotwise.inspect.Document;
import dev.slotwise.inspect.Finding;
import dev.slotwise.schema.QualifiedName;
import dev.slotwise.schema.rules.Rules;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.List;
import java.util.Random;
import java.util.function.BiConsumer;
import java.util.stream.IntStream;

/** Samples whose fields are known, since the tests write them. */
final class Made {
  static final QualifiedName NAME = QualifiedName.of("", "Draft");

  private Made() {}

  static List<ByteBuffer> samples(
      int count, int size, ByteOrder order, BiConsumer<ByteBuffer, Random> fill) {
    Random random = new Random(size);
    return IntStream.range(0, count)
        .mapToObj(
            index -> {
              ByteBuffer sample = ByteBuffer.allocate(size).order(order);
              fill.accept(sample, random);
              return sample.clear();
            })
        .toList();
  }

  static void noise(ByteBuffer sample, int size, Random random) {
    byte[] bytes = new byte[size];
    random.nextBytes(bytes);
    sample.put(bytes);
  }

  static Draft draft(List<ByteBuffer> samples, Known... known) {
    Draft draft = Inference.ofFiles(NAME, samples, List.of(known));
    assertThat(Rules.problemsOf(draft.layout())).isEmpty();
    samples.forEach(
        sample ->
            assertThat(
                    Check.of(Document.wrap(draft.layout(), sample).root()).stream()
                        .filter(Finding::isError)
                        .toList())
                .isEmpty());
    return draft;
  }

  /** Returns each guess as its path, its topic and its bytes in the file. */
  static List<String> guessesOf(Draft draft) {
    return draft.slots().stream()
        .map(
            at ->
                (at.path()
                        + " "
                        + at.guess().topic().word()
                        + " "
                        + at.offset()
                        + "+"
                        + at.guess().slot().span().size())
                    .strip())
        .toList();
  }
}
