package dev.slotwise.random.parts;

import dev.slotwise.random.ByteModel;
import dev.slotwise.random.FileError;
import dev.slotwise.random.Kind;
import dev.slotwise.random.Leaf;
import dev.slotwise.random.NumberModel;
import dev.slotwise.random.TextModel;
import dev.slotwise.random.Value;
import java.math.BigInteger;
import java.nio.ByteOrder;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;

/** The oracle for one value or layout that has found its room: a member, or an element of one. */
final class Item {
  static final int DEEPEST = 256;

  /** One unit in so many ends a drawn text. */
  private static final int ODDS_OF_AN_END = 4;

  final Opened owner;
  final Member member;
  final Room room;

  /** Whether it takes all its room, as {@code size} and {@code each} make it. */
  private final boolean isSized;

  private final List<Item> earlier;
  private Optional<Opened> opened = Optional.empty();

  Item(Opened owner, Member member, Room room, boolean isSized, List<Item> earlier) {
    this.owner = owner;
    this.member = member;
    this.room = room;
    this.isSized = isSized;
    this.earlier = earlier;
  }

  Room extent() {
    if (isSized) {
      return room;
    }
    if (member.held.isPresent()) {
      Shape held = member.held.get();
      return member.isList && held.tail().isEmpty() ? room.first(held.size) : open().extent();
    }
    return found(owner.image());
  }

  Opened open() {
    if (opened.isEmpty()) {
      Opened view = openWithAnyMagic();
      FileError.unless(view.hasItsMagic());
      opened = Optional.of(view);
    }
    return opened.get();
  }

  Opened openWithAnyMagic() {
    if (member.role == Member.Role.GIVEN) {
      return Objects.requireNonNull(owner.viewsGiven().get(member));
    }
    Shape shape = owner.shape().heldBy(member).orElseThrow();
    int depth = owner.depth() + (member.role == Member.Role.PART ? 1 : 0);
    FileError.unless(shape.size <= room.size() && depth <= DEEPEST);
    Setting setting = new Setting(owner, Optional.of(member), Optional.empty(), earlier);
    Map<Member, Long> numbers = new HashMap<>();
    Map<Member, Opened> views = new HashMap<>();
    member.numbersPassed.forEach(
        (given, value) -> numbers.put(given, fitted(given, value.valueIn(setting))));
    member.viewsPassed.forEach((given, view) -> views.put(given, view.apply(setting)));
    return new Opened(
        owner.image(), shape, room, member.isFile ? room : owner.file(), depth, numbers, views);
  }

  /** Returns the bits of a value that is stored. */
  Leaf leaf() {
    Room bytes = extent();
    FileError.unless(bytes.size() % member.unit() == 0);
    ByteOrder order = member.takesLayoutOrder() ? owner.order() : ByteOrder.BIG_ENDIAN;
    Leaf leaf =
        member.leafAt(
            bytes.start(), bytes.size(), order, member.cell().packed() ? earlier.size() : 0);
    owner.image().reach(this, leaf);
    return leaf;
  }

  /** Returns the value, or nothing if the bytes are none. */
  Optional<Value> value() {
    return isStored()
        ? ByteModel.read(leaf(), owner.image().bytes)
        : ByteModel.meaning(member.slot.encoding(), BigInteger.valueOf(number()));
  }

  /** Returns what an expression reads: an integer, a boolean or an enum's code. */
  long number() {
    if (!isStored()) {
      return owner
          .valueOf(member.derivation, member)
          .map(number -> fitted(member, number))
          .orElseGet(() -> Objects.requireNonNull(owner.numbersGiven().get(member)));
    }
    BigInteger number =
        NumberModel.read(steering(), owner.image().bytes).orElseThrow(FileError::new);
    return member.kind() instanceof Kind.Flag ? Math.abs(number.signum()) : number.longValue();
  }

  boolean holds(Value value) {
    return (isStored() ? ByteModel.read(steering(), owner.image().bytes) : value())
        .equals(Optional.of(value));
  }

  /** Returns a copy of the file after a write, or nothing if the value must be refused. */
  Optional<byte[]> write(Value value) {
    byte[] before = owner.image().bytes;
    Optional<byte[]> after = ByteModel.write(leaf(), before, value);
    if (isSized
        || !(value instanceof Value.Text text)
        || TextModel.holds(leaf(), before, text.text())) {
      return after;
    }
    Room extent = extent();
    int length = TextModel.encode(((Kind.Text) member.kind()).script(), text.text()).length;
    return after
        .filter(bytes -> length == extent.size() - (endsBefore() ? 0 : member.unit()))
        .filter(
            bytes -> FileError.attempt(() -> found(new Image(bytes))).equals(Optional.of(extent)));
  }

  /** Returns the leaf, and notes that the shape of the file depends on it. */
  Leaf steering() {
    Leaf leaf = leaf();
    owner.image().steer(extent());
    return leaf;
  }

  /** Returns the bytes of a text, or of raw bytes, whose length is not stated. */
  private Room found(Image image) {
    if (!endsBefore() && member.holdsBytes()) {
      return room;
    }
    List<Integer> end = endsBefore() ? member.before : member.terminator();
    for (int length = 0; length <= room.size(); length += member.unit()) {
      if (image.stands(end, room.skip(length), ODDS_OF_AN_END)) {
        return room.first(endsBefore() ? length : length + end.size());
      }
    }
    FileError.unless(endsBefore());
    return room;
  }

  private boolean endsBefore() {
    return !member.isList && !member.before.isEmpty();
  }

  private boolean isStored() {
    return member.role == Member.Role.SLOT || member.role == Member.Role.PART;
  }

  private static long fitted(Member member, long number) {
    FileError.unless(
        !(member.kind() instanceof Kind.Whole whole)
            || BigInteger.valueOf(number).bitLength() < whole.javaBits());
    return number;
  }
}
