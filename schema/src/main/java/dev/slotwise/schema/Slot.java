package dev.slotwise.schema;

import dev.slotwise.schema.ValueType.BytesType;
import dev.slotwise.schema.ValueType.EnumType;
import dev.slotwise.schema.ValueType.FlagsType;
import dev.slotwise.schema.ValueType.FloatType;
import dev.slotwise.schema.ValueType.IntegerType;
import dev.slotwise.schema.ValueType.LinkedType;
import dev.slotwise.schema.ValueType.NestedType;
import dev.slotwise.schema.ValueType.RecordType;
import dev.slotwise.schema.ValueType.ScaledType;
import dev.slotwise.schema.ValueType.TextType;
import dev.slotwise.schema.ValueType.TimeType;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.UUID;

/**
 * A member of a layout: a named value or array of values in its head, a part, a given or a derived
 * value. The derived figures make sense only for a slot that has passed the checks.
 *
 * @param order the slot's own byte order, if it states one
 * @param dimensions empty unless the slot is an array
 * @param span its bytes, which for a given or a derived value are none. For a part it starts at 0,
 *     and has the size of one number; for any other part that is 0.
 * @param doc the Javadoc, or empty
 */
public record Slot(
    String name,
    Span span,
    ValueType type,
    List<Dimension> dimensions,
    Optional<Endian> order,
    Sign sign,
    OptionalLong mask,
    boolean overlay,
    Traits traits,
    String doc,
    Position position) {

  /** By offset, mask and name, so that output never depends on a compiler's order of members. */
  static final Comparator<Slot> FILE_ORDER =
      Comparator.<Slot>comparingInt(slot -> slot.span.offset())
          .thenComparing(slot -> slot.mask.orElse(0), Long::compareUnsigned)
          .thenComparing(Slot::name);

  public Slot {
    dimensions = List.copyOf(dimensions);
  }

  /** Starts a slot. For an array, the size is that of all its elements. */
  public static SlotBuilder builder(String name, int offset, int size, ValueType type) {
    return new SlotBuilder(name, new Span(offset, size), type);
  }

  /** Starts a value that is computed: an integer or a boolean. */
  public static SlotBuilder derived(String name, ValueType type, String expression) {
    return new SlotBuilder(name, new Span(0, 0), type).derived(expression);
  }

  /** Starts a part. For a list, the type is that of its elements. */
  public static SlotBuilder part(String name, ValueType type, PartBuilder place) {
    Part part = place.build();
    int size = type.kind().hasByteOrder() ? part.constantSize().orElse(0) : 0;
    return new SlotBuilder(name, new Span(0, size), type).part(part);
  }

  /** Starts a value that the holder passes in: an integer, a boolean, an enum or a layout. */
  public static SlotBuilder given(String name, ValueType type) {
    return new SlotBuilder(name, new Span(0, 0), type).given();
  }

  /** Returns the same slot under another name. */
  public Slot named(String other) {
    return new Slot(
        other, span, type, dimensions, order, sign, mask, overlay, traits, doc, position);
  }

  /** Returns the same slot with another type. */
  public Slot holding(ValueType other) {
    return new Slot(
        name, span, other, dimensions, order, sign, mask, overlay, traits, doc, position);
  }

  /** Returns the same slot with other Javadoc. */
  public Slot documented(String other) {
    return new Slot(
        name, span, type, dimensions, order, sign, mask, overlay, traits, other, position);
  }

  /** Returns the same slot as a second reading. */
  public Slot asOverlay() {
    return new Slot(name, span, type, dimensions, order, sign, mask, true, traits, doc, position);
  }

  /** Returns the slot for a layout of some byte order, which it then need not state. */
  public Slot within(Optional<Endian> layoutOrder) {
    Optional<Endian> own = order.equals(layoutOrder) ? Optional.empty() : order;
    return new Slot(name, span, type, dimensions, own, sign, mask, overlay, traits, doc, position);
  }

  public boolean isPart() {
    return traits.part().isPresent();
  }

  /** Returns the place of a slot that is known to be a part. */
  public Part part() {
    return traits.part().orElseThrow();
  }

  /** Returns whether it is a part that holds a list. */
  public boolean isList() {
    return isPart() && part().isList();
  }

  public boolean isGiven() {
    return traits.given();
  }

  /** Returns false for a given and for a derived value. */
  public boolean isStored() {
    return !isGiven() && !isDerived();
  }

  /** Returns whether its bytes are read in the order of its layout, since it states none itself. */
  public boolean takesLayoutOrder() {
    return order.isEmpty()
        && (isPacked() || (elementSize() > 1 && kind().hasByteOrder() && !isNumberInText()));
  }

  /** Returns whether it is an array in the head. */
  public boolean isArray() {
    return !dimensions.isEmpty();
  }

  /** Returns the number of elements, which is 1 for a slot that is no array. */
  public int count() {
    return countAfter(0);
  }

  /** Returns the number of elements that are left to choose from once so many indexes are given. */
  public int countAfter(int indexes) {
    int count = 1;
    for (int d = indexes; d < dimensions.size(); d++) {
      count *= dimensions.get(d).count();
    }
    return count;
  }

  /** Returns the bytes of one element. For a packed one, they are the fewest that could hold it. */
  public int elementSize() {
    return isPacked()
        ? (traits.packed().getAsInt() + 7) / Byte.SIZE
        : span.size() / Math.max(1, count());
  }

  /** Returns the bytes, within the layout, that hold some elements, counted in file order. */
  public Span spanOf(int first, int count) {
    long bits = isPacked() ? traits.packed().getAsInt() : (long) elementSize() * Byte.SIZE;
    int start = (int) (first * bits / Byte.SIZE);
    return new Span(
        span.offset() + start, (int) ((((long) first + count) * bits + 7) / Byte.SIZE) - start);
  }

  /** Returns the width and sign of the stored bits, before they are decoded. */
  public IntegerWidth width() {
    if (!isStored()) {
      return new IntegerWidth(Long.SIZE, true);
    }
    int bits =
        traits
            .packed()
            .orElse(mask.isPresent() ? Long.bitCount(mask.getAsLong()) : elementSize() * Byte.SIZE);
    boolean signedLikeJava = sign == Sign.UNSTATED && !isBitField() && kind().isCount();
    return new IntegerWidth(bits, takesSign() && (sign == Sign.SIGNED || signedLikeJava));
  }

  /** Returns whether {@code @Signed} or {@code @Unsigned} decides how the bits are read. */
  public boolean takesSign() {
    return (kind().isCount() || kind() == Kind.ENUM)
        && (traits.encoding().isEmpty() || isEncodedAs(Encoding.SWAPPED_WORDS));
  }

  /** Returns whether its number, or with {@code raw} its stored bits, may be 2^63 or more. */
  public boolean holdsUnsignedLong(boolean raw) {
    return width().fillsLong()
        && !width().signed()
        && (raw || traits.encoding().isEmpty() || takesSign());
  }

  /** Returns whether it takes only some bits of its bytes, under a mask or packed. */
  public boolean isBitField() {
    return mask.isPresent() || isPacked();
  }

  public boolean isPacked() {
    return traits.packed().isPresent();
  }

  public boolean isDerived() {
    return traits.derived().isPresent();
  }

  public boolean isEncodedAs(Encoding encoding) {
    return traits.encoding().equals(Optional.of(encoding));
  }

  /** Returns whether it is a number spelt in ASCII, whose stored form is raw bytes. */
  public boolean isNumberInText() {
    return traits.encoding().filter(Encoding::isText).isPresent();
  }

  /** Returns whether its method returns an {@code Optional} of some sort. */
  public boolean isOptional() {
    return traits.wrapper() != Wrapper.NONE || (type instanceof EnumType coded && coded.optional());
  }

  public Kind kind() {
    return type.kind();
  }

  /** Returns the Java type of a slot that holds an integer or a float. */
  public Primitive primitive() {
    return type.stored() instanceof FloatType real
        ? real.javaType()
        : ((IntegerType) type.stored()).javaType();
  }

  /** Returns the type of a slot that holds text. */
  public TextType text() {
    return (TextType) type.stored();
  }

  public ScaledType scaled() {
    return (ScaledType) type.stored();
  }

  public TimeType time() {
    return (TimeType) type.stored();
  }

  /** Returns the enum of a slot that holds a constant, or a set of them. */
  public Optional<Enumeration> constants() {
    return type.stored() instanceof FlagsType flags
        ? Optional.of(flags.enumeration())
        : enumType().map(EnumType::enumeration);
  }

  /** As {@link #constants}, for a slot that is known to have them. */
  public Enumeration enumeration() {
    return constants().orElseThrow();
  }

  /** Returns the layout of a member that holds one. */
  public Layout layout() {
    return type instanceof LinkedType linked ? linked.layout() : nested().orElseThrow().layout();
  }

  /** Returns the layout that a part or a given refers to. */
  public Optional<LinkedType> linked() {
    return type instanceof LinkedType linked ? Optional.of(linked) : Optional.empty();
  }

  public Optional<RecordType> valueRecord() {
    return type instanceof RecordType wrapper ? Optional.of(wrapper) : Optional.empty();
  }

  public Optional<EnumType> enumType() {
    return type.stored() instanceof EnumType coded ? Optional.of(coded) : Optional.empty();
  }

  /** Returns the layout that a slot of the head holds. */
  public Optional<NestedType> nested() {
    return type instanceof NestedType nested ? Optional.of(nested) : Optional.empty();
  }

  /** Returns whether opening the enclosing layout checks magic inside this slot. */
  public boolean holdsMagic() {
    return !overlay && nested().filter(NestedType::holdsMagic).isPresent();
  }

  /** Returns whether it is a checksum, or nests a head that has one. */
  public boolean holdsChecksum() {
    return traits.checksum().isPresent() || nested().filter(NestedType::holdsChecksum).isPresent();
  }

  /** Returns the name under which an enum's stored number is read. */
  public String codeName() {
    return name + "Code";
  }

  /**
   * Returns the name under which the stored form is read, if the value stands for something else.
   */
  public Optional<String> storedName() {
    return switch (kind()) {
      case ENUM -> Optional.of(codeName());
      case SCALED, TIME, DOS_TIME, FLAGS -> Optional.of(name + "Raw");
      case INTEGER, FLOAT -> traits.encoding().map(encoding -> name + "Raw");
      case BOOLEAN, UUID, TEXT, BYTES, LAYOUT -> Optional.empty();
    };
  }

  /**
   * Returns the slot that {@link #storedName} names: the same bits as a plain integer, or for a
   * number in text as raw bytes. It keeps its packing, its condition and its place.
   */
  public Slot asStored() {
    ValueType stored = isNumberInText() ? new BytesType() : new IntegerType(width().naturalType());
    Sign stated = width().signed() ? Sign.SIGNED : Sign.UNSIGNED;
    Traits plain =
        new Traits(
            Optional.empty(),
            traits.packed(),
            Optional.empty(),
            false,
            Wrapper.NONE,
            traits.when(),
            Optional.empty(),
            Optional.empty(),
            traits.part(),
            traits.given());
    return new Slot(
        storedName().orElse(name),
        span,
        stored,
        dimensions,
        isNumberInText() ? Optional.empty() : order,
        isNumberInText() ? Sign.UNSTATED : stated,
        mask,
        overlay,
        plain,
        doc,
        position);
  }
}
