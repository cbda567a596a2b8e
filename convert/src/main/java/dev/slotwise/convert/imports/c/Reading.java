package dev.slotwise.convert.imports.c;

import dev.slotwise.convert.imports.c.CType.Sort;
import dev.slotwise.schema.Encoding;
import dev.slotwise.schema.Endian;
import dev.slotwise.schema.Kind;
import dev.slotwise.schema.Pad;
import dev.slotwise.schema.Primitive;
import dev.slotwise.schema.Sign;
import dev.slotwise.schema.SlotBuilder;
import dev.slotwise.schema.ValueType;
import dev.slotwise.schema.ValueType.BooleanType;
import dev.slotwise.schema.ValueType.BytesType;
import dev.slotwise.schema.ValueType.FloatType;
import dev.slotwise.schema.ValueType.IntegerType;
import dev.slotwise.schema.ValueType.TextType;
import java.util.List;
import java.util.stream.Stream;

/**
 * How the bytes of a member are read.
 *
 * @param lengths the dimensions that are left, once text or bytes have taken the last
 * @param note what the Javadoc should add, or nothing
 */
record Reading(ValueType type, List<Long> lengths, String note) {
  private static final List<List<String>> INDEXES =
      List.of(
          List.of(),
          List.of("index"),
          List.of("row", "column"),
          List.of("layer", "row", "column"),
          List.of("block", "layer", "row", "column"));

  /** Reads a member that is no struct, union or enum. */
  static Reading plain(Member member, String charset, Endian order) {
    List<Long> lengths = member.type().lengths();
    long size = member.elementSize();
    return switch (member.type().sort()) {
      case CHAR -> lengths.isEmpty() ? integer(member, "") : text(charset, lengths);
      case WIDE_CHAR ->
          lengths.isEmpty() || (size != 2 && size != 4)
              ? integer(member, "")
              : text(
                  "UTF-" + size * Byte.SIZE + (order == Endian.BIG_ENDIAN ? "BE" : "LE"), lengths);
      case INTEGER ->
          size == 1 && !member.isSigned() && lengths.size() == 1
              ? new Reading(new BytesType(), List.of(), "")
              : integer(member, "");
      case BOOLEAN -> new Reading(new BooleanType(), lengths, "");
      case FLOAT, LONG_DOUBLE ->
          size > Double.BYTES
              ? bytes(member)
              : new Reading(
                  new FloatType(size == Double.BYTES ? Primitive.DOUBLE : Primitive.FLOAT),
                  lengths,
                  "");
      case POINTER, FAR_POINTER ->
          size > Long.BYTES
              ? bytes(member)
              : integer(
                  member,
                  (lengths.isEmpty() ? "A pointer: " : "Pointers: ") + spelling(member) + ".");
      case ENUM, RECORD, OTHER ->
          member.isBitField() && member.place().bits() <= Long.SIZE
              ? integer(member, "")
              : bytes(member);
    };
  }

  static Reading integer(Member member, String note) {
    return new Reading(
        new IntegerType(member.width().naturalType()), member.type().lengths(), note);
  }

  /** Returns this with no more dimensions than so many. The leading ones are joined. */
  Reading within(int dimensions, Member member) {
    if (lengths.size() <= dimensions) {
      return this;
    }
    int joined = lengths.size() - dimensions + 1;
    long first = lengths.stream().limit(joined).reduce(1L, (one, other) -> one * other);
    String flattened =
        "In C it is %s. Its first %s dimensions are one here.".formatted(spelling(member), joined);
    return new Reading(
        type,
        Stream.concat(Stream.of(first), lengths.stream().skip(joined)).toList(),
        note + "\n\n" + flattened);
  }

  /** Gives a slot the dimensions, sign and encoding that go with this. */
  SlotBuilder shape(SlotBuilder slot, Member member, boolean isList) {
    for (int i = 0; !isList && i < lengths.size(); i++) {
      slot.dimension(INDEXES.get(lengths.size()).get(i), lengths.get(i).intValue());
    }
    if (type.kind() == Kind.INTEGER || type.kind() == Kind.ENUM) {
      slot.sign(member.isSigned() ? Sign.SIGNED : Sign.UNSIGNED);
      slot.hex(member.type().sort() == Sort.POINTER || member.type().sort() == Sort.FAR_POINTER);
    }
    return member.isHalfFloat() ? slot.encoding(Encoding.HALF_FLOAT) : slot;
  }

  private static Reading text(String charset, List<Long> lengths) {
    return new Reading(new TextType(charset, Pad.NUL), lengths.subList(0, lengths.size() - 1), "");
  }

  private static Reading bytes(Member member) {
    return new Reading(
        new BytesType(),
        member.type().lengths(),
        "In C it is " + spelling(member) + ", which has no Java type.");
  }

  /** Clang names an unnamed type by a path of this machine, which has no place in the source. */
  private static String spelling(Member member) {
    return member.node().type().replaceAll("\\((unnamed|anonymous) .*:\\d+:\\d+\\)", "{...}");
  }
}
