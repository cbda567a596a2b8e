package dev.slotwise.processor.emit;

import com.palantir.javapoet.CodeBlock;
import com.palantir.javapoet.TypeName;
import dev.slotwise.schema.Encoding;
import dev.slotwise.schema.Primitive;
import dev.slotwise.schema.Range;
import java.math.BigDecimal;
import java.util.Optional;

/** An IEEE 754 number. Raw bits go both ways, so that NaN payloads are kept. */
record FloatCodec(SlotRefs refs, Primitive javaType) implements Codec {
  private static final String DECODE_HALF =
      """
      static float decodeHalf(int bits) {
        int exponent = (bits >> 10) & 31;
        int fraction = bits & 1023;
        int magnitude = exponent == 0 ? Float.floatToRawIntBits(fraction * 0x1p-24f) \
      : ((exponent == 31 ? 255 : exponent + 112) << 23) | (fraction << 13);
        return Float.intBitsToFloat(((bits & 0x8000) << 16) | magnitude);
      }
      """;

  private static final String ENCODE_HALF =
      """
      static int encodeHalf(String slot, double value) {
        if (Double.isNaN(value)) {
          return 0x7E00;
        }
        int sign = Double.doubleToRawLongBits(value) < 0 ? 0x8000 : 0;
        if (Double.isInfinite(value)) {
          return sign | 0x7C00;
        } else if (Math.abs(value) >= 65520) {
          throw new IllegalArgumentException(slot + " holds -65504 to 65504, not " + value);
        }
        // The steps include the leading one, so rounding up carries into the exponent.
        int exponent = Math.max(Math.getExponent(value), -14);
        int steps = (int) Math.rint(Math.scalb(Math.abs(value), 10 - exponent));
        return sign | (((exponent + 14) << 10) + steps);
      }
      """;

  private static final String CHECK_RANGE =
      """
      static void check(String holds, $1T value, $1T min, $1T max) {
        if ($2T.isNaN(value) || value < min || value > max) {
          throw new IllegalArgumentException(holds + ", not " + value);
        }
      }
      """;

  @Override
  public TypeName getterType() {
    return JdkTypes.of(javaType);
  }

  @Override
  public CodeBlock read(CodeBlock at) {
    return isHalf()
        ? decodeHalf(bits().readRaw(at))
        : CodeBlock.of(
            isFloat() ? "$T.intBitsToFloat($L)" : "$T.longBitsToDouble($L)",
            getterType().box(),
            bits().readRaw(at));
  }

  @Override
  public CodeBlock write(CodeBlock at, CodeBlock value) {
    CodeBlock encoded =
        isHalf()
            ? CodeBlock.of("$L($S, $L)", refs.scope().helper(ENCODE_HALF), refs.title(), value)
            : CodeBlock.of(
                isFloat() ? "$T.floatToRawIntBits($L)" : "$T.doubleToRawLongBits($L)",
                getterType().box(),
                value);
    Optional<Range> range = refs.slot().traits().range();
    if (!isHalf() && range.isEmpty()) {
      return bits().store(at, encoded);
    }
    CodeBlock.Builder code =
        CodeBlock.builder()
            .beginControlFlow("if ($T.compare($L, $L) != 0)", getterType().box(), value, read(at));
    range.ifPresent(bounds -> code.add(checkRange(isHalf() ? decodeHalf(encoded) : value, bounds)));
    return code.add(bits().store(at, encoded)).endControlFlow().build();
  }

  @Override
  public Optional<String> limits() {
    return refs.slot().traits().range().map(Range::toString);
  }

  private CodeBlock checkRange(CodeBlock stored, Range range) {
    String name = isFloat() ? "checkFloatRange" : "checkDoubleRange";
    Templates templates = refs.scope().templates();
    return CodeBlock.of(
        "$L($S, $L, $L, $L);\n",
        refs.scope()
            .helperNamed(
                name, name, () -> templates.method(CHECK_RANGE, getterType(), getterType().box())),
        refs.title() + " holds " + range,
        stored,
        literal(range.min().map(BigDecimal::doubleValue).orElse(Double.NEGATIVE_INFINITY)),
        literal(range.max().map(BigDecimal::doubleValue).orElse(Double.POSITIVE_INFINITY)));
  }

  private CodeBlock literal(double bound) {
    return Double.isInfinite(bound)
        ? CodeBlock.of("$T.$L_INFINITY", getterType().box(), bound < 0 ? "NEGATIVE" : "POSITIVE")
        : CodeBlock.of(isFloat() ? "(float) $L" : "$L", Double.toString(bound));
  }

  private CodeBlock decodeHalf(CodeBlock bits) {
    return CodeBlock.of(
        isFloat() ? "$L($L)" : "(double) $L($L)", refs.scope().helper(DECODE_HALF), bits);
  }

  private boolean isFloat() {
    return javaType == Primitive.FLOAT;
  }

  private boolean isHalf() {
    return refs.slot().isEncodedAs(Encoding.HALF_FLOAT);
  }

  private IntegerCodec bits() {
    return IntegerCodec.inWordOrder(refs, isFloat() || isHalf() ? Primitive.INT : Primitive.LONG);
  }
}
