package dev.slotwise.benchmarks.kaitai;

import dev.slotwise.schema.Layout;
import java.util.Optional;

/**
 * What is compared with Kaitai's parser.
 *
 * @param isPartial whether members may be missing; those that are there must still agree
 * @param reader the layout's generated reader, if it was compiled
 */
record Subject(Layout layout, boolean isPartial, Optional<Class<?>> reader) {
  /** Takes the layout as it was imported, without bindings. */
  static Subject uncompiled(Spec spec) {
    return new Subject(spec.root(), !spec.isWhole(), Optional.empty());
  }
}
