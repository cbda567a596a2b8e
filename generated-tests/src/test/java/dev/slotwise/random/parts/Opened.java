package dev.slotwise.random.parts;

import dev.slotwise.random.DrawnLayout;
import dev.slotwise.random.FileError;
import dev.slotwise.random.Instance;
import dev.slotwise.random.Scope;
import java.nio.ByteOrder;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * The oracle for a view: a layout at its place in a file. It works everything out afresh, and any
 * method may throw {@link FileError}.
 *
 * @param room from its start to the end of its room
 */
record Opened(
    Image image,
    Shape shape,
    Room room,
    Room file,
    int depth,
    Map<Member, Long> numbersGiven,
    Map<Member, Opened> viewsGiven) {
  static Opened root(Image image, Shape shape) {
    Room all = new Room(0, image.bytes.length);
    all.first(shape.size);
    Opened root = new Opened(image, shape, all, all, 0, Map.of(), Map.of());
    FileError.unless(root.hasItsMagic());
    return root;
  }

  int start() {
    return room.start();
  }

  /** Returns the bytes of the head and the tail. */
  Room extent() {
    return new Room(start(), endAfter(shape.lastOfTail()));
  }

  boolean hasItsMagic() {
    return image.stands(shape.magic, room, 1)
        && shape.all(Member.Role.SLOT).stream()
            .filter(slot -> slot.held.isPresent())
            .flatMap(
                slot ->
                    slot.hasElements()
                        ? Walk.of(this, slot).items().stream()
                        : Stream.of(item(slot)))
            .allMatch(item -> item.openWithAnyMagic().hasItsMagic());
  }

  ByteOrder order() {
    Setting setting = new Setting(this, Optional.empty(), Optional.empty(), List.of());
    return shape
        .bigEndianWhen
        .map(big -> big.holdsIn(setting) ? ByteOrder.BIG_ENDIAN : ByteOrder.LITTLE_ENDIAN)
        .orElse(shape.order);
  }

  /** Returns the scope of the expressions of fixed layouts. */
  Scope headScope() {
    DrawnLayout head = DrawnLayout.of(shape.size, shape.order, List.of());
    return Scope.of(new Instance(head, start(), Optional.empty()), image.bytes);
  }

  boolean has(Member member) {
    return member.when.map(when -> when.holdsIn(Setting.of(this, member))).orElse(true);
  }

  Optional<Long> valueOf(Optional<Formula> formula, Member member) {
    return formula.map(stated -> stated.valueIn(Setting.of(this, member)));
  }

  /** Returns from where a member starts to the end of what surrounds it, even if it is absent. */
  Room surroundings(Member member) {
    image.spend();
    return switch (member.role) {
      case SLOT -> room.skip(member.slot.offset()).first(member.slot.size());
      case GIVEN, DERIVED -> viewsGiven.getOrDefault(member, this).room;
      case PART ->
          member.isInTail()
              ? new Room(endAfter(member.after), room.end())
              : member
                  .in
                  .map(in -> in.extent(Setting.of(this, member)))
                  .orElse(file)
                  .skip(valueOf(member.at, member).orElse(0L));
    };
  }

  int startOf(Member member) {
    FileError.unless(has(member));
    return surroundings(member).start();
  }

  /** Returns what a member holds. Of a list, that tells only its room. */
  Item item(Member member) {
    FileError.unless(has(member));
    Room around = surroundings(member);
    Optional<Room> sized = valueOf(member.size, member).map(around::first);
    boolean isSized = sized.isPresent() || member.role == Member.Role.SLOT;
    return new Item(this, member, sized.orElse(around), isSized, List.of());
  }

  Room extentOf(Member member) {
    Item whole = item(member);
    return member.isList && member.size.isEmpty()
        ? whole.room.first(Walk.of(this, member).byteSize())
        : whole.extent();
  }

  private int endAfter(Optional<Member> part) {
    if (part.isEmpty()) {
      return start() + shape.size;
    }
    return has(part.get()) ? extentOf(part.get()).end() : endAfter(part.get().after);
  }
}
