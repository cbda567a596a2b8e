package dev.slotwise.inspect.infer;

import dev.slotwise.inspect.Document;
import dev.slotwise.inspect.InspectException;
import dev.slotwise.inspect.LayoutNode;
import dev.slotwise.inspect.detect.Guess;
import dev.slotwise.inspect.detect.Samples;
import dev.slotwise.inspect.io.BufferBytes;
import dev.slotwise.schema.Endian;
import dev.slotwise.schema.Layout;
import dev.slotwise.schema.QualifiedName;
import dev.slotwise.schema.text.Phrases;
import java.nio.ByteBuffer;
import java.util.List;
import java.util.LongSummaryStatistics;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;

/**
 * Drafts a layout from sample files. Whatever it cannot tell stays a gap.
 *
 * <pre>{@code
 * Draft draft = Inference.ofFiles(QualifiedName.of("", "Save"), files, List.of());
 * JavaPrinter.print(draft.layout());
 * }</pre>
 */
public final class Inference {
  /** The most bytes of one sample that are looked at. */
  public static final int LONGEST = 16 << 20;

  /** The most bytes of all samples together. */
  public static final int MOST_BYTES = 256 << 20;

  public static final int MOST_SAMPLES = 4_096;

  private Inference() {}

  /**
   * Refuses samples of these lengths if they are past a limit, so that none need be read.
   *
   * @throws InspectException which says the limit
   */
  public static void requireWithinLimits(List<Long> lengths) {
    LongSummaryStatistics all = lengths.stream().mapToLong(Long::longValue).summaryStatistics();
    if (all.getCount() == 0 || all.getCount() > MOST_SAMPLES) {
      throw new InspectException(
          "a draft takes 1 to %s samples, not %s".formatted(MOST_SAMPLES, all.getCount()));
    }
    if (all.getMin() > LONGEST) {
      throw new InspectException(
          "the shortest sample has %s, and the limit for a draft is 16 MiB; cut out the piece that you want to know"
              .formatted(Phrases.bytes(all.getMin())));
    }
    if (all.getSum() > MOST_BYTES) {
      throw new InspectException(
          "the samples have %s together, and the limit for a draft is 256 MiB; give fewer"
              .formatted(Phrases.bytes(all.getSum())));
    }
  }

  /**
   * Drafts a partial layout that opens each of some files, which are read from index 0 to their
   * limit.
   */
  public static Draft ofFiles(QualifiedName name, List<ByteBuffer> files, List<Known> known) {
    requireWithinLimits(files.stream().map(file -> (long) file.limit()).toList());
    Samples samples = Samples.of(files).distinct();
    if (samples.size() == 0) {
      throw new InspectException("a sample is empty, and nothing can be told from no bytes");
    }
    Drafting drafting = new Drafting(name);
    remarkOnSamples(files.size(), samples.count(), drafting);
    if (!samples.haveOneLength()) {
      drafting.remark(
          "The samples differ in length, so they are read from the front: the first %s of each."
              .formatted(Phrases.bytes(samples.size())));
    }
    Layout blank = Layout.builder(name, samples.size()).partial(true).build();
    List<Guess> named =
        new KnownSlots(
                files.stream().map(file -> Document.of(blank, new BufferBytes(file))).toList(),
                drafting)
            .of(known)
            .getOrDefault(name, List.of());
    return new FileDraft(samples, named, drafting).draft(name);
  }

  /**
   * Drafts a refinement for the gaps of the layout that some documents have. What it names is kept.
   * The gaps of a nested layout are inferred from all its elements.
   */
  public static Draft ofGaps(QualifiedName name, List<Document> all, List<Known> known) {
    requireWithinLimits(all.stream().map(Inference::sizeOf).toList());
    Drafting drafting = new Drafting(name);
    Optional<Endian> order = all.get(0).root().layout().order();
    List<Integer> alike =
        IntStream.range(0, all.size())
            .filter(row -> all.get(row).root().layout().order().equals(order))
            .boxed()
            .toList();
    if (alike.size() < all.size()) {
      drafting.remark(
          "%s of the %s samples have another byte order than the first, and are left out."
              .formatted(all.size() - alike.size(), all.size()));
    }
    List<Document> documents = alike.stream().map(all::get).toList();
    Heads heads = new Heads(documents);
    remarkOnSamples(documents.size(), heads.differentFiles(), drafting);
    Map<QualifiedName, List<Guess>> named =
        new KnownSlots(documents, drafting)
            .of(
                known.stream()
                    .map(
                        one ->
                            new Known(one.name(), alike.stream().map(one.values()::get).toList()))
                    .toList());
    Refinement refinement = new Refinement(heads.root(), name, drafting);
    for (LayoutNode first : heads.withGaps(named.keySet())) {
      Layout layout = first.layout();
      Rows rows = heads.like(first);
      Survey survey =
          new Survey(
              heads.sample(first),
              rows,
              layout.unnamed(),
              named.getOrDefault(layout.name(), List.of()),
              0);
      boolean isBlankFile =
          first.offset() == 0
              && layout.name().equals(heads.root().name())
              && layout.members().isEmpty()
              && layout.magic().isEmpty();
      List<Guess> guesses =
          survey.guesses(
              layout.order().orElseGet(() -> Survey.likelierOrder(List.of(survey))),
              isBlankFile,
              drafting);
      drafting.place(
          layout.name(),
          first.path().toString(),
          first.offset(),
          refinement.add(first, drafting.strongest(guesses, layout.name())));
    }
    return drafting.finish(refinement.build());
  }

  /** A fixed layout inside a longer file reads only its own bytes. */
  static long sizeOf(Document document) {
    return document.root().hasParts()
        ? document.bytes().size() - document.root().offset()
        : document.root().size();
  }

  private static void remarkOnSamples(int given, int different, Drafting drafting) {
    if (different == 1) {
      drafting.remark(
          (given == 1 ? "There is one sample" : "The samples are all equal")
              + ", so nothing tells a number from a constant, nor where it ends. Only text, arrays, the fields of their records, a size and a long checksum can be found.");
    } else if (different < given) {
      drafting.remark("Only %s of the %s samples differ.".formatted(different, given));
    }
  }
}
