package dev.slotwise.convert.imports.kaitai;

import dev.slotwise.schema.Limits;
import java.math.BigInteger;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;

/** Works out the numbers that Kaitai knows without a file, such as {@code 4 * sizeof<entry>}. */
final class Sizes {
  private static final int MOST_LEVELS = 32;

  /** Is empty for a type whose size is not constant, and for one that is being measured. */
  private final Map<KsyType, Optional<Long>> measured = new HashMap<>();

  private int levels;

  Optional<Long> constant(Optional<Formula> formula, KsyType scope) {
    return formula.flatMap(known -> constant(known.expr(), scope));
  }

  /** Returns only what lies within 2^31 of zero, so that nothing can overflow. */
  Optional<Long> constant(Expr expr, KsyType scope) {
    Optional<Long> value =
        switch (expr.form()) {
          case INTEGER ->
              Optional.of(expr.integer())
                  .filter(number -> number.bitLength() < Integer.SIZE)
                  .map(BigInteger::longValue);
          case SIZE_OF -> bitsOfType(expr, scope).map(Sizes::bytesFor);
          case BIT_SIZE_OF -> bitsOfType(expr, scope);
          case INFIX ->
              constant(expr.operand(0), scope)
                  .flatMap(
                      left ->
                          constant(expr.operand(1), scope)
                              .flatMap(right -> apply(expr.text(), left, right)));
          default -> Optional.empty();
        };
    return value.filter(number -> Math.abs(number) <= Integer.MAX_VALUE);
  }

  /** Returns the bits of a type's sequence. As in Kaitai, a field with {@code if} counts. */
  Optional<Long> bitsOf(KsyType type) {
    if (!measured.containsKey(type) && levels < MOST_LEVELS) {
      measured.put(type, Optional.empty());
      levels++;
      Optional<Long> sum = Optional.of(0L);
      for (Field field : type.seq) {
        sum = sum.flatMap(before -> bitsOfAll(field).map(bits -> before + bits));
      }
      levels--;
      measured.put(type, sum.filter(bits -> bits <= (long) Limits.BYTES * Byte.SIZE));
    }
    return measured.getOrDefault(type, Optional.empty());
  }

  /** Returns the bits of a field, or of one element of it. */
  Optional<Long> bitsOfOne(Field field) {
    if (field.isSwitch() || field.value.isPresent() || field.role == Field.Role.PARAM) {
      return Optional.empty();
    }
    if (field.data().isNumber()) {
      return Optional.of((long) field.data().bits().orElseThrow());
    }
    if (field.data() instanceof Data.User user && !field.isSized()) {
      return field.node.get("terminator").isPresent()
          ? Optional.empty()
          : field.owner.findType(user.path()).flatMap(this::bitsOf);
    }
    return field
        .contents
        .map(bytes -> (long) bytes.size())
        .or(() -> constant(field.size, field.owner))
        .filter(bytes -> bytes >= 0)
        .map(bytes -> bytes * Byte.SIZE);
  }

  /** Returns how many values a field has, which is 1 if it is not repeated. */
  Optional<Long> countOf(Field field) {
    return field.isRepeated
        ? constant(field.count, field.owner).filter(count -> count >= 0)
        : Optional.of(1L);
  }

  static long bytesFor(long bits) {
    return (bits + Byte.SIZE - 1) / Byte.SIZE;
  }

  private Optional<Long> bitsOfAll(Field field) {
    return bitsOfOne(field)
        .flatMap(
            bits ->
                countOf(field)
                    .filter(count -> (double) count * bits <= (double) Limits.BYTES * Byte.SIZE)
                    .map(count -> count * bits));
  }

  private Optional<Long> bitsOfType(Expr measure, KsyType scope) {
    return Data.number(measure.text())
        .map(number -> (long) number.bits().orElseThrow())
        .or(() -> scope.findType(measure.path()).flatMap(this::bitsOf));
  }

  private static Optional<Long> apply(String operator, long left, long right) {
    return switch (operator) {
      case "+" -> Optional.of(left + right);
      case "-" -> Optional.of(left - right);
      case "*" -> Optional.of(left * right);
      case "/" -> right > 0 ? Optional.of(Math.floorDiv(left, right)) : Optional.empty();
      case "<<" ->
          right >= 0 && right < Integer.SIZE ? Optional.of(left << right) : Optional.empty();
      default -> Optional.empty();
    };
  }
}
