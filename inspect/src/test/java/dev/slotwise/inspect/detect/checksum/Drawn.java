package dev.slotwise.inspect.detect.checksum;

import static com.google.common.truth.Truth.assertThat;

import dev.slotwise.inspect.Document;
import dev.slotwise.inspect.detect.Guess;
import dev.slotwise.inspect.detect.Samples;
import dev.slotwise.schema.Endian;
import dev.slotwise.schema.Layout;
import dev.slotwise.schema.QualifiedName;
import dev.slotwise.schema.Slot;
import dev.slotwise.schema.SlotBuilder;
import dev.slotwise.schema.Span;
import dev.slotwise.schema.rules.Rules;
import java.nio.ByteBuffer;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.function.BiConsumer;
import java.util.stream.Stream;
import java.util.zip.Checksum;

/** Samples that are drawn for one test. */
record Drawn(List<ByteBuffer> rows) {
  static final double LEAST_BITS = 16;

  /** Draws rows of random bytes, and lets {@code finish} change each. */
  static Drawn noise(int count, int size, BiConsumer<ByteBuffer, Random> finish) {
    return zeros(
        count,
        size,
        (row, random) -> {
          random.nextBytes(row.array());
          finish.accept(row, random);
        });
  }

  static Drawn zeros(int count, int size, BiConsumer<ByteBuffer, Random> fill) {
    Random random = new Random(size);
    List<ByteBuffer> rows = Stream.generate(() -> ByteBuffer.allocate(size)).limit(count).toList();
    rows.forEach(row -> fill.accept(row, random));
    return new Drawn(rows);
  }

  List<Guess> guesses(double leastBits) {
    Samples samples = Samples.of(rows);
    return ChecksumDetector.find(
        samples, List.of(new Span(0, samples.size())), Optional.empty(), leastBits);
  }

  /** Returns each guess as its bytes and expression, having checked it as a layout's slot. */
  List<String> found() {
    List<Guess> guesses = guesses(LEAST_BITS);
    guesses.forEach(guess -> assertMatches(guess.slot()));
    return guesses.stream().map(Drawn::describe).toList();
  }

  static String describe(Guess guess) {
    dev.slotwise.schema.Checksum checksum = guess.slot().traits().checksum().orElseThrow();
    return guess.slot().span()
        + (guess.slot().order().equals(Optional.of(Endian.LITTLE_ENDIAN)) ? " little: " : ": ")
        + checksum.expression()
        + checksum.when().map(when -> " when " + when).orElse("");
  }

  private void assertMatches(Slot slot) {
    SlotBuilder copy =
        Slot.builder(slot.name(), slot.span().offset(), slot.span().size(), slot.type())
            .sign(slot.sign())
            .hex(slot.traits().hex())
            .checksum(slot.traits().checksum().orElseThrow());
    slot.traits().encoding().ifPresent(copy::encoding);
    Layout layout =
        Layout.builder(QualifiedName.of("test", "Drawn"), rows.get(0).limit())
            .order(slot.order().orElse(Endian.BIG_ENDIAN))
            .partial(true)
            .slot(copy)
            .build();
    assertThat(Rules.problemsOf(layout)).isEmpty();
    for (ByteBuffer row : rows) {
      assertThat(Document.wrap(layout, row.slice()).value(slot.name()).matches()).isTrue();
    }
  }

  static int sum(ByteBuffer row, int from, int to) {
    int sum = 0;
    for (int at = from; at < to; at++) {
      sum += row.get(at) & 0xFF;
    }
    return sum;
  }

  static int digest(Checksum checksum, ByteBuffer row, int from, int to) {
    checksum.update(row.array(), from, to - from);
    return (int) checksum.getValue();
  }
}
