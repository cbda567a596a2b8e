package dev.slotwise.processor.schema;

import dev.slotwise.processor.schema.ValueType.EnumType;
import dev.slotwise.processor.schema.ValueType.IntegerType;
import dev.slotwise.processor.schema.ValueType.NestedType;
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
    Origin origin) {

  /** By offset, mask and name, so that output never depends on a compiler's order of members. */
  static final Comparator<Slot> FILE_ORDER =
      Comparator.<Slot>comparingInt(slot -> slot.span.offset())
          .thenComparing(slot -> slot.mask.orElse(0), Long::compareUnsigned)
          .thenComparing(Slot::name);

  public Slot {
    dimensions = List.copyOf(dimensions);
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

  /** Returns the integer behind an integer, a boolean or an enum. */
  public StoredInteger storedInteger() {
    int bits = mask.isPresent() ? Long.bitCount(mask.getAsLong()) : elementSize() * Byte.SIZE;
    boolean signedLikeJava = mask.isEmpty() && type.stored() instanceof IntegerType;
    return new StoredInteger(
        bits, sign == Sign.SIGNED || (sign == Sign.UNSTATED && signedLikeJava));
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

  public SlotNames names() {
    return new SlotNames(name);
  }
}
