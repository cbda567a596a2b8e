package dev.slotwise.random;

import java.math.BigInteger;
import java.nio.ByteOrder;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * A valid layout.
 *
 * @param parts its own interface, then the plain interfaces that it inherits from
 * @param chained whether each part extends the next; otherwise the first extends all
 * @param checksums in the order in which they must be sealed
 */
public record DrawnLayout(
    int size,
    Optional<ByteOrder> order,
    boolean partial,
    List<Part> parts,
    boolean chained,
    List<Checksum> checksums) {
  /** An interface, with its claims in the order declared. */
  public record Part(String name, Sign defaultSign, List<Claim> claims, List<Derived> derived) {}

  /** Returns a nameless layout, which serves to read some slots of a layout with parts. */
  public static DrawnLayout of(int size, ByteOrder order, List<Claim> claims) {
    Part only = new Part("", Sign.UNSTATED, claims, List.of());
    return new DrawnLayout(size, Optional.of(order), true, List.of(only), false, List.of());
  }

  /** Returns the interface's simple name. */
  public String name() {
    return parts.get(0).name();
  }

  /** Returns its own and its inherited claims, in file order. */
  public List<Claim> claims() {
    return parts.stream()
        .flatMap(part -> part.claims().stream())
        .sorted(Comparator.comparingInt(Claim::offset))
        .toList();
  }

  /** Returns its own and its inherited slots, by offset, mask and name. */
  public List<Claim.Slot> slots() {
    return claims().stream()
        .filter(Claim.Slot.class::isInstance)
        .map(Claim.Slot.class::cast)
        .sorted(
            Comparator.comparingInt(Claim.Slot::offset)
                .thenComparing(slot -> Extent.of(slot).mask().max(BigInteger.ZERO))
                .thenComparing(Claim.Slot::name))
        .toList();
  }

  /** Returns a slot's byte order. Where none is stated, none matters. */
  ByteOrder orderOf(Claim.Slot slot) {
    return slot.encoding().cell().order().or(() -> order).orElse(ByteOrder.BIG_ENDIAN);
  }

  /** Returns the bit fields that share bytes with one, but have another offset, size or order. */
  List<Claim.Slot> interlockedWith(Claim.Slot field) {
    return slots().stream()
        .filter(other -> !field.overlay() && !other.overlay())
        .filter(
            other ->
                other.offset() != field.offset()
                    || other.size() != field.size()
                    || (other.size() > 1 && orderOf(other) != orderOf(field)))
        .filter(other -> Extent.of(other).overlaps(Extent.of(field)))
        .toList();
  }

  List<Derived> derived() {
    return parts.stream().flatMap(part -> part.derived().stream()).toList();
  }

  /** Returns every expression in its source. */
  Stream<Expr> expressions() {
    return Stream.of(
            slots().stream().flatMap(slot -> slot.when().stream()),
            derived().stream().map(Derived::expression),
            checksums.stream().map(Checksum::value),
            checksums.stream().flatMap(checksum -> checksum.when().stream()))
        .flatMap(some -> some);
  }

  /** Writes the magic, nested layouts' too, of an instance that starts at {@code start}. */
  void stampMagic(byte[] bytes, int start) {
    for (Claim claim : claims()) {
      if (claim instanceof Claim.Magic magic) {
        for (int i = 0; i < magic.size(); i++) {
          bytes[start + magic.offset() + i] = magic.bytes().get(i).byteValue();
        }
      } else if (claim instanceof Claim.Slot slot
          && slot.encoding().kind() instanceof Kind.Nested nested) {
        for (int i = 0; i < slot.count(); i++) {
          nested.layout().stampMagic(bytes, start + slot.offset() + i * nested.layout().size());
        }
      }
    }
  }
}
