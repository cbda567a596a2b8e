package dev.slotwise.processor.emit;

import com.palantir.javapoet.CodeBlock;
import com.palantir.javapoet.MethodSpec;
import com.palantir.javapoet.TypeName;
import dev.slotwise.schema.Bounds;
import dev.slotwise.schema.Decimals;
import dev.slotwise.schema.Primitive;
import dev.slotwise.schema.ValueType.ScaledType;
import dev.slotwise.schema.text.Escapes;
import dev.slotwise.schema.text.Phrases;
import java.math.BigInteger;
import java.util.Optional;

/** A {@code double} that is stored as a number of steps. Both ways, it is rounded only once. */
record ScaledCodec(SlotRefs refs, ScaledType type) implements Codec {
  /** Up to here, a double holds every integer. */
  private static final BigInteger EXACT = BigInteger.ONE.shiftLeft(53);

  private static final String SCALE =
      """
      static double scale(long steps) {
        $1Lreturn $2L.multiply(new BigDecimal($3S)).add(new BigDecimal($4S)).doubleValue();
      }
      """;

  private static final String WHILE_EXACT =
      """
      // While a double holds the numerator exactly, dividing gives the nearest value.
      if (steps >= $1L && steps <= $2L) {
        return $3L;
      }
      """;

  private static final String NEAREST_STEP =
      """
      static long nearest(String holds, double value, String factor, String plus, long min, long max) {
        if (Double.isFinite(value)) {
          // Decimals are exact, whereas arithmetic in doubles would tip some values to the wrong step.
          BigDecimal steps = new BigDecimal(value).subtract(new BigDecimal(plus))\
      .divide(new BigDecimal(factor), 0, RoundingMode.HALF_EVEN);
          if (steps.compareTo($1L) >= 0 && steps.compareTo($2L) <= 0) {
            return steps.longValue();
          }
        }
        throw new IllegalArgumentException(holds + ", not " + value);
      }
      """;

  /** The scale in integers: (steps * times + plus) / over. */
  private record Fraction(BigInteger times, BigInteger plus, BigInteger over) {
    static Fraction of(ScaledType type) {
      int digits = Math.max(0, Math.max(type.factor().scale(), type.plus().scale()));
      BigInteger times = type.factor().movePointRight(digits).toBigIntegerExact();
      BigInteger plus = type.plus().movePointRight(digits).toBigIntegerExact();
      BigInteger over = BigInteger.TEN.pow(digits);
      BigInteger common = times.gcd(plus).gcd(over);
      return new Fraction(times.divide(common), plus.divide(common), over.divide(common));
    }

    /** Returns up to how many steps doubles give the nearest value, which may be none or less. */
    BigInteger mostSteps() {
      return over.compareTo(EXACT) > 0
          ? BigInteger.ZERO
          : EXACT.subtract(plus.abs()).divide(times.abs());
    }

    boolean fitsInt(Bounds steps) {
      return largest(steps).multiply(times.abs()).add(plus.abs()).bitLength() < Integer.SIZE;
    }

    CodeBlock applyTo(CodeBlock steps, Primitive arithmetic) {
      String suffix = arithmetic == Primitive.LONG ? "L" : "";
      String rest =
          (times.equals(BigInteger.ONE) ? "" : " * " + times + suffix)
              + (plus.signum() == 0
                  ? ""
                  : (plus.signum() < 0 ? " - " : " + ") + plus.abs() + suffix);
      CodeBlock numerator = rest.isEmpty() ? steps : CodeBlock.of("($L$L)", steps, rest);
      return over.equals(BigInteger.ONE)
          ? CodeBlock.of("(double) $L", numerator)
          : CodeBlock.of("$L / $L.0", numerator, over);
    }
  }

  @Override
  public TypeName getterType() {
    return TypeName.DOUBLE;
  }

  @Override
  public CodeBlock read(CodeBlock at) {
    return scaled(stepsToScale().read(at));
  }

  @Override
  public CodeBlock readValid(CodeBlock at) {
    return scaled(stepsToScale().readValid(at));
  }

  private CodeBlock scaled(CodeBlock steps) {
    Fraction fraction = Fraction.of(type);
    if (largest(Bounds.storable(refs.slot())).compareTo(fraction.mostSteps()) <= 0) {
      return fraction.applyTo(steps, stepsToScale().javaType());
    }
    String scaler =
        refs.scope()
            .helperNamed(
                "scale " + type + isUnsignedLong(),
                "scale" + Phrases.capitalized(refs.slot().name()),
                () -> largeScaler(fraction));
    return CodeBlock.of("$L($L)", scaler, steps);
  }

  @Override
  public Optional<CodeBlock> hasValue(CodeBlock at) {
    return steps().hasValue(at);
  }

  @Override
  public CodeBlock write(CodeBlock at, CodeBlock value) {
    String name = isUnsignedLong() ? "nearestUnsignedStep" : "nearestStep";
    Templates templates = refs.scope().templates();
    CodeBlock nearest =
        CodeBlock.of(
            "$L($S, $L, $S, $S, $L)",
            refs.scope()
                .helperNamed(
                    name, name, () -> templates.method(NEAREST_STEP, exact("min"), exact("max"))),
            refs.title() + " holds " + limits().orElseThrow(),
            value,
            Decimals.plain(type.factor()),
            Decimals.plain(type.plus()),
            JdkTypes.literals(Bounds.allowed(refs.slot())));
    CodeBlock noNumber =
        steps().hasDigits() ? CodeBlock.of("$L < 0 || ", steps().decode(at)) : CodeBlock.of("");
    return CodeBlock.builder()
        .beginControlFlow("if ($L$L != $L)", noNumber, value, readValid(at))
        .add(steps().store(at, nearest))
        .endControlFlow()
        .build();
  }

  @Override
  public CodeBlock describe(CodeBlock at, CodeBlock value) {
    CodeBlock number = CodeBlock.of("$T.toString($L)", Double.class, value);
    return type.unit().isEmpty()
        ? number
        : CodeBlock.of("$L + $S", number, " " + Escapes.printable(type.unit()));
  }

  @Override
  public Optional<String> limits() {
    return Optional.of(Escapes.printable(type.describe(Bounds.allowed(refs.slot()))));
  }

  private MethodSpec.Builder largeScaler(Fraction fraction) {
    long most = fraction.mostSteps().max(BigInteger.ZERO).longValueExact();
    CodeBlock shortcut =
        most == 0
            ? CodeBlock.of("")
            : refs.scope()
                .code(
                    WHILE_EXACT,
                    JdkTypes.literal(isUnsignedLong() ? 0 : -most),
                    JdkTypes.literal(most),
                    fraction.applyTo(CodeBlock.of("steps"), Primitive.LONG));
    return refs.scope()
        .templates()
        .method(
            SCALE,
            shortcut,
            exact("steps"),
            Decimals.plain(type.factor()),
            Decimals.plain(type.plus()));
  }

  private CodeBlock exact(String steps) {
    return refs.scope()
        .code(
            isUnsignedLong()
                ? "new BigDecimal(Long.toUnsignedString($1L))"
                : "BigDecimal.valueOf($1L)",
            steps);
  }

  private boolean isUnsignedLong() {
    return refs.slot().holdsUnsignedLong(false);
  }

  /** An int turns into a double faster than a long does. */
  private NumberCodec stepsToScale() {
    return Fraction.of(type).fitsInt(Bounds.storable(refs.slot()))
        ? new NumberCodec(refs, Primitive.INT)
        : steps();
  }

  private static BigInteger largest(Bounds steps) {
    return steps.max().max(steps.min().negate());
  }

  private NumberCodec steps() {
    return new NumberCodec(refs, Primitive.LONG);
  }
}
