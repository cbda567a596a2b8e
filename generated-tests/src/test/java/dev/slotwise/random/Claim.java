package dev.slotwise.random;

import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;

/** One line of a layout's source that speaks for some bytes. */
public sealed interface Claim {
  /** Returns a name that nothing else in the drawing has. */
  String name();

  int offset();

  int size();

  /** Returns the offsets of its bytes. */
  default IntStream offsets() {
    return IntStream.range(offset(), offset() + size());
  }

  /**
   * A slot method.
   *
   * @param counts the dimensions; none for a single value
   * @param when the condition of an overlay
   */
  record Slot(
      String name,
      int offset,
      List<Integer> counts,
      Encoding encoding,
      Spelling spelling,
      boolean overlay,
      Optional<Expr> when)
      implements Claim {
    /** Returns the number of elements. */
    public int count() {
      return counts.stream().reduce(1, Math::multiplyExact);
    }

    @Override
    public int size() {
      return encoding.cell().bytesFor(count());
    }

    /** Returns whether its getter is empty, and does not throw, when there is no value. */
    public boolean isOptional() {
      return spelling.wrapper() != Spelling.Wrapper.NONE
          || (encoding.kind() instanceof Kind.Choice choice && choice.optional());
    }

    Optional<DrawnLayout> nested() {
      return encoding.kind() instanceof Kind.Nested nested
          ? Optional.of(nested.layout())
          : Optional.empty();
    }

    /** Returns the slot that {@code nameCode} or {@code nameRaw} reads. */
    Optional<Slot> stored() {
      String storedName = name + (encoding.kind() instanceof Kind.Choice ? "Code" : "Raw");
      return encoding
          .stored()
          .map(raw -> new Slot(storedName, offset, counts, raw, Spelling.BARE, overlay, when));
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
