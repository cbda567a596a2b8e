package dev.slotwise.random.parts;

import dev.slotwise.random.Cell;
import dev.slotwise.random.Claim;
import dev.slotwise.random.DrawnLayout;
import dev.slotwise.random.Encoding;
import dev.slotwise.random.Instance;
import dev.slotwise.random.Kind;
import dev.slotwise.random.Leaf;
import dev.slotwise.random.Value;
import java.nio.ByteOrder;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.IntStream;

/** A slot, part, given or derived value. Its drawer fills in the fields, which then stay. */
final class Member {
  enum Role {
    SLOT,
    PART,
    GIVEN,
    DERIVED
  }

  /** What expressions take a value for, and so what a sound file holds there. */
  enum Use {
    AMOUNT,
    POINTER,
    TAG,
    CHECKSUM,
    OTHER
  }

  final Role role;
  final Use use;

  /** Its name, its place in the head, and how one value is stored. For a layout, as raw bytes. */
  final Claim.Slot slot;

  Optional<Shape> held = Optional.empty();
  boolean isList;
  boolean isBuffer;

  /** Whether it is raw bytes that are mostly enough for another part to lie in. */
  boolean isRoomy;

  boolean isFile;
  boolean isOverlay;
  Optional<Formula> when = Optional.empty();
  Optional<Member> after = Optional.empty();
  Optional<Formula> at = Optional.empty();
  Optional<Trail> in = Optional.empty();
  Optional<Formula> size = Optional.empty();
  Optional<Formula> count = Optional.empty();
  Optional<Formula> until = Optional.empty();
  Optional<Formula> each = Optional.empty();
  List<Integer> before = List.of();
  Optional<Formula> derivation = Optional.empty();
  Optional<Formula> checksum = Optional.empty();
  Optional<Formula> checksumWhen = Optional.empty();

  /** The entries of {@code with} that are written. The two maps hold the implied ones too. */
  final List<String> with = new ArrayList<>();

  final Map<Member, Formula> numbersPassed = new LinkedHashMap<>();
  final Map<Member, Function<Setting, Opened>> viewsPassed = new LinkedHashMap<>();
  boolean readsOwnElements;

  /** Whether measuring it may lead round a circle of layouts, which no expression may do. */
  boolean loops;

  Member(Role role, Use use, Claim.Slot slot) {
    this.role = role;
    this.use = use;
    this.slot = slot;
  }

  String name() {
    return slot.name();
  }

  Kind kind() {
    return slot.encoding().kind();
  }

  Cell cell() {
    return slot.encoding().cell();
  }

  boolean isInTail() {
    return role == Role.PART && at.isEmpty() && in.isEmpty();
  }

  /** Returns whether it is a list or an array. */
  boolean hasElements() {
    return isList || !slot.counts().isEmpty();
  }

  boolean holdsBytes() {
    return kind() instanceof Kind.Raw && held.isEmpty();
  }

  /** Returns whether an expression can read it as a number, which is then less than 2^63. */
  boolean holdsInteger() {
    return kind() instanceof Kind.Whole && !slot.encoding().isUnsignedLong() && use != Use.CHECKSUM;
  }

  boolean takesLayoutOrder() {
    boolean isText = kind() instanceof Kind.Text || slot.encoding().coding().isText();
    return !isText
        && !(kind() instanceof Kind.Raw)
        && cell().order().isEmpty()
        && (cell().packed() || cell().size() > 1);
  }

  /** Returns the bytes of a text's unit, and 1 for anything else. */
  int unit() {
    return Math.max(1, terminator().size());
  }

  /** Returns the bytes that end a text, if there are any. */
  List<Integer> terminator() {
    byte[] unit =
        kind() instanceof Kind.Text text ? text.script().unit(Kind.Padding.NUL) : new byte[0];
    return IntStream.range(0, unit.length).mapToObj(i -> Byte.toUnsignedInt(unit[i])).toList();
  }

  /** Returns what the getter gives for bytes that are no value. */
  Value none() {
    return slot.isOptional() ? new Value.Empty() : new Value.Thrown();
  }

  /** Returns one of its values at a place in the file. Only a packed one needs its element. */
  Leaf leafAt(int start, int length, ByteOrder order, int element) {
    Encoding drawn = slot.encoding();
    Cell cell = new Cell(length, cell().order(), cell().mask(), cell().packed());
    Encoding encoding = new Encoding(kind(), cell, drawn.coding(), drawn.signed(), drawn.limits());
    return new Leaf(
        new Instance(DrawnLayout.of(length, order, List.of()), start, Optional.empty()),
        new Claim.Slot(name(), 0, List.of(), encoding, slot.spelling(), false, Optional.empty()),
        element);
  }

  /** Returns a leaf that says only which type a value has. */
  Leaf type() {
    return leafAt(0, cell().size(), ByteOrder.BIG_ENDIAN, 0);
  }
}
