package dev.slotwise.inspect.infer;

import dev.slotwise.inspect.Document;
import dev.slotwise.inspect.detect.Guess;
import dev.slotwise.inspect.detect.Samples;
import dev.slotwise.inspect.detect.checksum.ChecksumDetector;
import dev.slotwise.schema.Endian;
import dev.slotwise.schema.Layout;
import dev.slotwise.schema.LayoutBuilder;
import dev.slotwise.schema.QualifiedName;
import dev.slotwise.schema.Slot;
import dev.slotwise.schema.Span;
import java.nio.ByteBuffer;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.stream.IntStream;

/**
 * Finds checksums, and tries them on every record, since a writer refuses a file with a wrong one.
 */
final class Seals {
  private Seals() {}

  static List<Guess> in(Samples samples, List<Span> gaps) {
    return ChecksumDetector.find(
        samples,
        gaps,
        goOn(samples) ? Optional.of("fileSize()") : Optional.empty(),
        Survey.LEAST_BITS);
  }

  /** Returns whether a checksum is right in all rows, in a layout of some order. */
  static boolean holds(Slot checksum, Endian order, Samples samples, Rows rows) {
    LayoutBuilder builder =
        Layout.builder(QualifiedName.of("", "Trial"), samples.size()).order(order).partial(true);
    Layout layout =
        Drafting.with(
            (goOn(samples) ? builder.slot(Drafting.rest("rest")) : builder).build(),
            List.of(checksum));
    // Opening a document takes far longer than a short record's sum, so one serves them all.
    ByteBuffer scratch = ByteBuffer.allocate(samples.size());
    Document reused = Document.wrap(layout, scratch);
    AtomicBoolean holds = new AtomicBoolean(true);
    rows.forEach(
        row -> {
          scratch.put(0, row, 0, scratch.limit());
          Document document = row.limit() > scratch.limit() ? Document.wrap(layout, row) : reused;
          holds.compareAndSet(true, document.value(checksum.name()).matches());
        });
    return holds.get();
  }

  private static boolean goOn(Samples samples) {
    return IntStream.range(0, samples.count())
        .anyMatch(row -> samples.row(row).limit() > samples.size());
  }
}
