package dev.slotwise.processor.emit;

import com.palantir.javapoet.TypeName;
import dev.slotwise.schema.Primitive;

/** Helpers for bit fields, in {@code int} or {@code long}. The JIT folds their constant masks. */
record BitHelpers(ClassScope scope, Primitive carrier) {
  private static final String UNSIGNED =
      """
      static $1T bitsOf($1T stored, $1T mask) {
        return (stored & mask) >>> $2T.numberOfTrailingZeros(mask);
      }
      """;

  private static final String SIGNED =
      """
      static $1T signedBitsOf($1T stored, $1T mask) {
        int above = $2T.numberOfLeadingZeros(mask);
        return (stored << above) >> (above + $2T.numberOfTrailingZeros(mask));
      }
      """;

  private static final String WITH_BITS =
      """
      static $1T withBits($1T stored, $1T mask, $1T bits) {
        return (stored & ~mask) | ((bits << $2T.numberOfTrailingZeros(mask)) & mask);
      }
      """;

  String bitsOf(boolean signed) {
    return signed ? helper("signedBitsOf", SIGNED) : helper("bitsOf", UNSIGNED);
  }

  String withBits() {
    return helper("withBits", WITH_BITS);
  }

  private String helper(String stem, String template) {
    String name = carrier == Primitive.LONG ? stem + "Long" : stem;
    TypeName type = JdkTypes.of(carrier);
    return scope.helperNamed(
        name, name, () -> scope.templates().method(template, type, type.box()));
  }
}
