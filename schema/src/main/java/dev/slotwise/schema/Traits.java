package dev.slotwise.schema;

import java.util.Optional;
import java.util.OptionalInt;

/**
 * What a slot says beyond its place and its type. Expressions are kept as they were written; {@code
 * Expressions} turns them into terms.
 *
 * @param packed the bits of each element, in an array with none between them
 * @param hex whether an integer is shown in hexadecimal
 * @param when the condition without which an overlay or a part is absent
 * @param derived the expression of a value that is computed, and takes no bytes
 * @param part where it lies, if that is outside the head
 * @param given whether the holder passes it in, so that it takes no bytes
 */
public record Traits(
    Optional<Encoding> encoding,
    OptionalInt packed,
    Optional<Range> range,
    boolean hex,
    Wrapper wrapper,
    Optional<String> when,
    Optional<Checksum> checksum,
    Optional<String> derived,
    Optional<Part> part,
    boolean given) {
  public static final Traits NONE =
      new Traits(
          Optional.empty(),
          OptionalInt.empty(),
          Optional.empty(),
          false,
          Wrapper.NONE,
          Optional.empty(),
          Optional.empty(),
          Optional.empty(),
          Optional.empty(),
          false);
}
