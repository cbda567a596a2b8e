package dev.slotwise.processor.emit;

import com.palantir.javapoet.CodeBlock;
import dev.slotwise.schema.Encoding;

/** Numbers in BCD, or with seven bits to a byte. Bits that are no number decode as -1. */
record BinaryDigits(ClassScope scope) {
  private static final String DECODE_BCD =
      """
      static long decode(long bits) {
        // A digit above 9 has its highest bit set, and one of the next two.
        if ((bits & ((bits << 1) | (bits << 2)) & $1L) != 0) {
          return -1;
        }
        // Each step joins neighbouring groups of digits: for example, 16 * a + b becomes 10 * a + b.
        long number = bits;
        $2Lreturn number;
      }
      """;

  private static final String DECODE_SEVEN_BITS =
      """
      static long decodeSevenBits(long bits, int size) {
        long number = 0;
        for (int i = 0; i < size; i++) {
          number |= (bits >>> i) & (0x7FL << (7 * i));
        }
        return (bits & 0x8080808080808080L) == 0 ? number : -1;
      }
      """;

  private static final String ENCODE =
      """
      static long encodeDigits(long number, int radix, int digitBits) {
        long bits = 0;
        long rest = number;
        for (int shift = 0; rest > 0; shift += digitBits) {
          bits |= (rest % radix) << shift;
          rest /= radix;
        }
        return bits;
      }
      """;

  /** Decodes all digits at once, in as few steps as the width needs. */
  CodeBlock decodeBcd(CodeBlock bits, int width) {
    int rounded = Math.max(Byte.SIZE, Integer.highestOneBit(2 * width - 1));
    StringBuilder steps = new StringBuilder();
    long decimal = 10;
    for (int group = 4; group < rounded; group *= 2, decimal *= decimal) {
      String lowGroups =
          ("0".repeat(group / 4) + "F".repeat(group / 4)).repeat(rounded / group / 2);
      steps.append(
          "number -= (%s - %s) * ((number >>> %s) & 0x%sL);\n"
              .formatted(JdkTypes.literal(1L << group), decimal, group, lowGroups));
    }
    String name = "decodeBcd" + rounded;
    String highBits = "0x" + "8".repeat(rounded / 4) + "L";
    String decoder =
        scope.helperNamed(name, name, () -> scope.templates().method(DECODE_BCD, highBits, steps));
    return CodeBlock.of("$L($L)", decoder, bits);
  }

  CodeBlock decodeSevenBits(CodeBlock bits, CodeBlock size) {
    return CodeBlock.of("$L($L, $L)", scope.helper(DECODE_SEVEN_BITS), bits, size);
  }

  CodeBlock encode(CodeBlock number, Encoding encoding) {
    return CodeBlock.of(
        "$L($L, $L, $L)", scope.helper(ENCODE), number, encoding.radix(), encoding.digitBits());
  }
}
