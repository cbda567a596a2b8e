package dev.slotwise.inspect;

import dev.slotwise.schema.Layout;
import dev.slotwise.schema.Limits;
import dev.slotwise.schema.Part;
import dev.slotwise.schema.PartBuilder;
import dev.slotwise.schema.QualifiedName;
import dev.slotwise.schema.Slot;
import dev.slotwise.schema.ValueType.LinkedType;
import dev.slotwise.schema.ValueType.NestedType;
import java.util.List;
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
   * @throws InspectException for no records, or more than a list can have
   */
  public static Layout of(Layout record, long count) {
    if (count < 1 || count >= Integer.MAX_VALUE) {
      throw new InspectException(
          "one can open 1 to %s records at a time, not %s".formatted(Integer.MAX_VALUE - 1, count));
    }
    if (record.hasParts() || count > Limits.BYTES / record.size()) {
      return listOf(record, Part.list().count(Long.toString(count)));
    }
    int size = (int) count * record.size();
    return Layout.builder(record.name(), size)
        .slot(Slot.builder(NAME, 0, size, NestedType.of(record)).dimension("index", (int) count))
        .build();
  }

  /** Returns a layout of as many records as the file holds, which may each have another length. */
  public static Layout toTheEnd(Layout record) {
    return listOf(record, Part.list());
  }

  /** Returns the layout of one record, if a layout is a row of them that this class has made. */
  public static Optional<Layout> recordOf(Layout row) {
    List<Slot> members = row.slots().isEmpty() ? row.parts() : row.slots();
    return members.size() == 1 && members.get(0).name().equals(NAME)
        ? Optional.of(members.get(0).layout())
        : Optional.empty();
  }

  private static Layout listOf(Layout record, PartBuilder list) {
    Document.requireNoGivens(record);
    // Layouts that parts lead to are told apart by name, so this one needs its own.
    QualifiedName name =
        QualifiedName.of(record.name().packageName(), record.name().localName() + "[]");
    return Layout.builder(name, 0).slot(Slot.part(NAME, LinkedType.to(record), list)).build();
  }

  /** Returns the array of records, which paths then start from. */
  static Optional<Slot> memberOf(Shape root) {
    return root.member(NAME);
  }
}
