package dev.slotwise.benchmarks.inference;

import dev.slotwise.inspect.infer.Inference;
import dev.slotwise.schema.Layout;
import dev.slotwise.schema.QualifiedName;
import java.nio.ByteBuffer;
import java.util.List;

/** Calls inference as {@code slotwise infer FILES...} does: with no layout and no known values. */
final class Drafts {
  private Drafts() {}

  static Layout of(List<ByteBuffer> files) {
    return Inference.ofFiles(QualifiedName.of("", "Sample"), files, List.of()).layout();
  }
}
