package dev.slotwise.random;

import java.util.List;
import java.util.Optional;

/** One line of a layout's source that speaks for some bytes. */
public sealed interface Claim {
  /** Returns a name that nothing else in the drawing has. */
  String name();

  int offset();

  int size();

  /**
   * A slot method.
   *
   * @param counts the dimensions; none for a single value
   * @param sign what the method itself says
   * @param valueRecord the name of the record that wraps the value
   */
  record Slot(
      String name,
      int offset,
      List<Integer> counts,
      Encoding encoding,
      Sign sign,
      Optional<String> valueRecord,
      boolean overlay)
      implements Claim {
    /** Returns the number of elements. */
    public int count() {
      return counts.stream().reduce(1, Math::multiplyExact);
    }

    @Override
    public int size() {
      return count() * encoding.size();
    }
  }

  /** A declared gap. */
  record Gap(String name, int offset, int size) implements Claim {}

  /** Fixed bytes, declared as text or as numbers. */
  record Magic(String name, int offset, List<Integer> bytes, boolean asText) implements Claim {
    @Override
    public int size() {
      return bytes.size();
    }
  }
}
