package dev.slotwise.random;

import java.nio.ByteOrder;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;

/**
 * A valid layout.
 *
 * @param parts its own interface, then the plain interfaces that it inherits from
 * @param chained whether each part extends the next; otherwise the first extends all
 */
public record DrawnLayout(
    int size, Optional<ByteOrder> order, boolean partial, List<Part> parts, boolean chained) {
  /** An interface, with its claims in the order declared. */
  public record Part(String name, Sign defaultSign, List<Claim> claims) {}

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

  /** Returns its own and its inherited slots, in file order. */
  public List<Claim.Slot> slots() {
    return claims().stream()
        .filter(Claim.Slot.class::isInstance)
        .map(Claim.Slot.class::cast)
        .toList();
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
