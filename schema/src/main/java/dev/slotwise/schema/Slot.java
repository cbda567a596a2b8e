package dev.slotwise.schema;

import dev.slotwise.schema.ValueType.EnumType;
import dev.slotwise.schema.ValueType.FloatType;
import dev.slotwise.schema.ValueType.IntegerType;
import dev.slotwise.schema.ValueType.NestedType;
import dev.slotwise.schema.ValueType.RecordType;
import dev.slotwise.schema.ValueType.TextType;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.OptionalLong;

/**
 * A named value, or array of values, within a layout. The derived figures make sense only for a
 * slot that has passed the checks.
 *
 * @param order the slot's own byte order, if it states one
 * @param dimensions empty unless the slot is an array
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

  public boolean isArray() {
    return !dimensions.isEmpty();
  }

  /** Returns the number of elements, which is 1 for a slot that is no array. */
  public int count() {
    int count = 1;
    for (Dimension dimension : dimensions) {
      count *= dimension.count();
    }
    return count;
  }

  public int elementSize() {
    return span.size() / count();
  }

  /** Returns the width and sign of a slot that is stored as an integer. */
  public IntegerWidth width() {
    int bits = mask.isPresent() ? Long.bitCount(mask.getAsLong()) : elementSize() * Byte.SIZE;
    boolean signedLikeJava = mask.isEmpty() && kind() == Kind.INTEGER;
    return new IntegerWidth(bits, sign == Sign.SIGNED || (sign == Sign.UNSTATED && signedLikeJava));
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

  /** Returns the enum of a slot that holds one. */
  public Enumeration enumeration() {
    return enumType().orElseThrow().enumeration();
  }

  /** Returns the layout of a slot that holds one. */
  public Layout layout() {
    return nested().orElseThrow().layout();
  }

  public Optional<RecordType> valueRecord() {
    return type instanceof RecordType wrapper ? Optional.of(wrapper) : Optional.empty();
  }

  public Optional<EnumType> enumType() {
    return type.stored() instanceof EnumType coded ? Optional.of(coded) : Optional.empty();
  }

  public Optional<NestedType> nested() {
    return type instanceof NestedType nested ? Optional.of(nested) : Optional.empty();
  }

  /** Returns whether opening the enclosing layout checks magic inside this slot. */
  public boolean holdsMagic() {
    return !overlay && nested().filter(NestedType::holdsMagic).isPresent();
  }

  /** Returns the name under which an enum's stored number is read. */
  public String codeName() {
    return name + "Code";
  }
}
