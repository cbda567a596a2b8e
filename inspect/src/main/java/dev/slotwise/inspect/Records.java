package dev.slotwise.inspect;

import dev.slotwise.schema.Layout;
import dev.slotwise.schema.Limits;
import dev.slotwise.schema.Slot;
import dev.slotwise.schema.ValueType.NestedType;
import java.util.Optional;

/** Lets a {@link Document} hold many records of one layout. Their paths start with an index. */
public final class Records {
  /**
   * The array has no name, so that a path reads {@code [3].fee}. No slot of a user's can have it.
   */
  private static final String NAME = "";

  private Records() {}

  /**
   * Returns a layout of so many records, one after the other.
   *
   * @throws InspectException for no records, or more than 1 GiB of them
   */
  public static Layout of(Layout record, long count) {
    long most = Limits.BYTES / record.size();
    if (count < 1 || count > most) {
      throw new InspectException(
          "one can open 1 to %s records of %s at a time, not %s"
              .formatted(most, record.name().localName(), count));
    }
    int size = (int) count * record.size();
    return Layout.builder(record.name(), size)
        .slot(Slot.builder(NAME, 0, size, NestedType.of(record)).dimension("index", (int) count))
        .build();
  }

  /** Returns the node that paths start from: the array of records, or else the root itself. */
  static Node topOf(LayoutNode root) {
    Optional<Slot> records = root.shape.member(NAME);
    return records.isPresent() ? root.child(records.get()) : root;
  }
}
