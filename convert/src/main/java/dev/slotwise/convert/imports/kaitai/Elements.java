package dev.slotwise.convert.imports.kaitai;

import dev.slotwise.schema.Endian;
import dev.slotwise.schema.Primitive;
import dev.slotwise.schema.Range;
import dev.slotwise.schema.Sign;
import dev.slotwise.schema.SlotBuilder;
import dev.slotwise.schema.ValueType;
import dev.slotwise.schema.ValueType.BooleanType;
import dev.slotwise.schema.ValueType.EnumType;
import dev.slotwise.schema.ValueType.FloatType;
import dev.slotwise.schema.ValueType.IntegerType;
import dev.slotwise.schema.Wrapper;
import dev.slotwise.schema.text.Phrases;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Collectors;

/** Says how a slot or a part holds one number: its type, its sign, its order and its bounds. */
final class Elements {
  private static final int EXACT_BITS = 52;

  private final Draft draft;
  private final Field field;
  private final Data data;

  Elements(Draft draft, Field field, Data data) {
    this.draft = draft;
    this.field = field;
    this.data = data;
  }

  /** Returns the Javadoc of the member for a field. */
  static String docOf(Conversion conversion, Field field, String more) {
    List<String> paragraphs = new ArrayList<>(List.of(field.node.doc(), more));
    if (field.value.isEmpty()
        && field.data().isInteger()
        && !conversion.hasOurEnum(field, field.data())) {
      field.enumeration().ifPresent(type -> paragraphs.add(type.inWords()));
    }
    if (field.isPadded()) {
      paragraphs.add(
          "Kaitai's %s is this without the bytes %s at its end."
              .formatted(field.shownName(), Phrases.hex(field.node.need("pad-right").oneByte())));
    }
    field
        .node
        .get("valid")
        .filter(valid -> rangeOf(field).isEmpty())
        .ifPresent(
            valid ->
                paragraphs.add(
                    "Kaitai refuses a file in which it is not valid: " + inWords(valid)));
    return conversion.naming.nameOf(field).doc(String.join("\n\n", paragraphs));
  }

  /** Makes a member absent unless a condition holds. A list is then empty. */
  static SlotBuilder onlyWhen(
      List<Code> conditions, SlotBuilder member, ValueType type, boolean isList) {
    if (conditions.isEmpty()) {
      return member;
    }
    boolean hasOwnOptional =
        type instanceof IntegerType || type.equals(new FloatType(Primitive.DOUBLE));
    return member
        .when(Code.all(conditions).text())
        .wrapper(
            isList || type instanceof EnumType
                ? Wrapper.NONE
                : hasOwnOptional ? Wrapper.PRIMITIVE_OPTIONAL : Wrapper.OPTIONAL);
  }

  ValueType type() {
    if (data instanceof Data.Real real) {
      return new FloatType(real.size() == Float.BYTES ? Primitive.FLOAT : Primitive.DOUBLE);
    }
    if (data.width().bits() > Long.SIZE) {
      throw field.obstacle("has more than 64 bits");
    }
    if (draft.conversion.hasOurEnum(field, data)) {
      return new EnumType(draft.conversion.naming.of(field.enumeration().orElseThrow()), true);
    }
    return field.isFlag(data) ? new BooleanType() : new IntegerType(data.width().naturalType());
  }

  /** Completes a member that reads so many bytes for each number. */
  SlotBuilder describe(SlotBuilder member, int bytes) {
    if (data.isInteger() && !field.isFlag(data)) {
      member.sign(data.width().signed() ? Sign.SIGNED : Sign.UNSIGNED);
    }
    rangeOf(field).ifPresent(member::range);
    if (bytes > 1 || isPacked()) {
      order()
          .filter(order -> !draft.type.order().equals(Optional.of(order)))
          .ifPresent(member::order);
    }
    return isPacked() ? member.packed(data.width().bits()) : member;
  }

  /** Completes a member that has some bits of its bytes, after so many others. */
  SlotBuilder describeBits(SlotBuilder member, int bytes, int skipped) {
    int count = data.width().bits();
    if (bytes > Long.BYTES) {
      throw field.obstacle("shares more than 8 bytes with other bit fields");
    }
    if (count < bytes * Byte.SIZE) {
      boolean isBig = order().equals(Optional.of(Endian.BIG_ENDIAN));
      member.mask(((1L << count) - 1) << (isBig ? bytes * Byte.SIZE - skipped - count : skipped));
    }
    return describe(member, bytes);
  }

  boolean isPacked() {
    return field.isRepeated && data.width().bits() % Byte.SIZE != 0;
  }

  /** Returns nothing where the file decides. */
  private Optional<Endian> order() {
    if (data instanceof Data.Bits bits) {
      return Optional.of(BitRuns.orderOf(field, bits));
    }
    Optional<Endian> stated =
        (data instanceof Data.Whole whole ? whole.order() : ((Data.Real) data).order())
            .or(field.owner::order);
    if (stated.isEmpty()) {
      if (!field.owner.hasOrderFromFile() || !field.owner.equals(draft.type)) {
        throw field.obstacle("has no byte order that is known here");
      }
      draft.conversion.needs.add(draft.type, Needs.OfType.ORDER);
    }
    return stated;
  }

  /** Returns what {@code valid} allows, if that is one range of plain numbers. */
  private static Optional<Range> rangeOf(Field field) {
    Optional<Yaml> valid = field.node.get("valid");
    if (valid.isEmpty()
        || field.isSwitch()
        || !field.data().isInteger()
        || field.isFlag(field.data())
        || field.node.get("enum").isPresent()) {
      return Optional.empty();
    }
    Map<String, BigDecimal> bounds = new HashMap<>();
    Yaml keys =
        valid.get().shape() == Yaml.Shape.MAP
            ? valid.get()
            : Yaml.map(field.line, Map.of()).with("eq", valid.get().scalar());
    for (Yaml.Entry entry : keys.pairs()) {
      Optional<BigInteger> bound =
          entry
              .value()
              .asInteger()
              .filter(
                  number ->
                      number.bitLength() <= EXACT_BITS
                          && field.data().width().contains(number.longValue()));
      if (bound.isEmpty() || !entry.key().text().matches("eq|min|max")) {
        return Optional.empty();
      }
      bounds.put(entry.key().text(), new BigDecimal(bound.get()));
    }
    Function<String, Optional<BigDecimal>> end =
        key -> Optional.ofNullable(bounds.getOrDefault(key, bounds.get("eq")));
    return bounds.isEmpty()
        ? Optional.empty()
        : Optional.of(new Range(end.apply("min"), end.apply("max")));
  }

  private static String inWords(Yaml value) {
    return switch (value.shape()) {
      case SCALAR -> value.text().strip();
      case LIST -> value.list().stream().map(Elements::inWords).collect(Collectors.joining(", "));
      case MAP ->
          value.pairs().stream()
              .map(entry -> entry.key().text() + " " + inWords(entry.value()))
              .collect(Collectors.joining(", "));
    };
  }
}
