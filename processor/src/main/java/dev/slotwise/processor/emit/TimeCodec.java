package dev.slotwise.processor.emit;

import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.CodeBlock;
import com.palantir.javapoet.TypeName;
import dev.slotwise.schema.Bounds;
import dev.slotwise.schema.Decimals;
import dev.slotwise.schema.Primitive;
import dev.slotwise.schema.ValueType.ScaledType;
import dev.slotwise.schema.ValueType.TimeType;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.math.RoundingMode;
import java.time.Instant;
import java.util.Optional;

/** An {@code Instant} that is stored as ticks since an epoch. */
record TimeCodec(SlotRefs refs, TimeType type) implements Codec {
  private static final int NANO_DIGITS = 9;
  private static final int NANOS_PER_SECOND = 1_000_000_000;

  private static final String PLUS_TICKS =
      """
      static Instant plusTicks(Instant epoch, long ticks, int perSecond) {
        return epoch.plusSeconds(ticks / perSecond).plusNanos(ticks % perSecond * (1_000_000_000L / perSecond));
      }
      """;

  private static final String IS_BETWEEN =
      """
      static boolean isBetween(long ticks, long min, long max) {
        return ticks >= min && ticks <= max;
      }
      """;

  private static final String REQUIRE =
      """
      long requireTicks(long ticks, long min, long max, String slot, int at, int size) {
        if (ticks < min || ticks > max) {
          throw $1L(slot, at, size, "time");
        }
        return ticks;
      }
      """;

  private static final String TICKS_OF =
      """
      static long ticksOf(String holds, Instant value, Instant epoch, String tick, long min, long max) {
        BigDecimal seconds = BigDecimal.valueOf(value.getEpochSecond() - epoch.getEpochSecond())\
      .add(BigDecimal.valueOf((long) value.getNano() - epoch.getNano(), 9));
        BigDecimal ticks = seconds.divide(new BigDecimal(tick), 0, RoundingMode.FLOOR);
        if (ticks.compareTo(BigDecimal.valueOf(min)) < 0 || ticks.compareTo(BigDecimal.valueOf(max)) > 0) {
          throw new IllegalArgumentException(holds + ", not " + value);
        }
        return ticks.longValue();
      }
      """;

  @Override
  public TypeName getterType() {
    return ClassName.get(Instant.class);
  }

  @Override
  public CodeBlock read(CodeBlock at) {
    if (!mayBeNoTime()) {
      return readValid(at);
    }
    NoValue none = new NoValue(refs);
    return afterEpoch(
        CodeBlock.of(
            "$L($L, $L, $L)",
            refs.scope().helper(REQUIRE, none.exception()),
            ticks().decode(at),
            JdkTypes.literals(validTicks()),
            none.arguments(at)));
  }

  @Override
  public CodeBlock readValid(CodeBlock at) {
    return afterEpoch(ticks().decode(at));
  }

  private CodeBlock afterEpoch(CodeBlock ticks) {
    ClassScope scope = refs.scope();
    long seconds = type.tick().toSeconds();
    int nanos = type.tick().toNanosPart();
    if (nanos == 0) {
      return CodeBlock.of(
          "$L.plusSeconds($L$L)", epoch(), ticks, seconds == 1 ? "" : " * " + seconds + "L");
    }
    return seconds == 0 && NANOS_PER_SECOND % nanos == 0
        ? CodeBlock.of(
            "$L($L, $L, $L)", scope.helper(PLUS_TICKS), epoch(), ticks, NANOS_PER_SECOND / nanos)
        : scope.code(
            "$1L.plus(Duration.ofSeconds($2LL, $3L).multipliedBy($4L))",
            epoch(),
            seconds,
            nanos,
            ticks);
  }

  @Override
  public Optional<CodeBlock> hasValue(CodeBlock at) {
    return mayBeNoTime()
        ? Optional.of(
            CodeBlock.of(
                "$L($L, $L)",
                refs.scope().helper(IS_BETWEEN),
                ticks().decode(at),
                JdkTypes.literals(validTicks())))
        : Optional.empty();
  }

  @Override
  public CodeBlock write(CodeBlock at, CodeBlock value) {
    return ticks()
        .store(
            at,
            CodeBlock.of(
                "$L($S, $L, $L, $S, $L)",
                refs.scope().helper(TICKS_OF),
                refs.title() + " holds " + limits().orElseThrow(),
                value,
                epoch(),
                Decimals.plain(inSeconds().factor()),
                JdkTypes.literals(validTicks())));
  }

  @Override
  public Optional<String> limits() {
    return Optional.of(instantAt(validTicks().min()) + " to " + instantAt(validTicks().max()));
  }

  private boolean mayBeNoTime() {
    return ticks().hasDigits() || !validTicks().equals(Bounds.storable(refs.slot()));
  }

  /** Returns the ticks that the slot can store, a long can count and an Instant can hold. */
  private Bounds validTicks() {
    Bounds storable = Bounds.storable(refs.slot());
    BigInteger min =
        inSeconds().stepsOf(secondsOf(Instant.MIN), RoundingMode.CEILING).max(storable.min());
    BigInteger max =
        inSeconds()
            .stepsOf(secondsOf(Instant.MAX), RoundingMode.FLOOR)
            .min(storable.max())
            .min(BigInteger.valueOf(Long.MAX_VALUE));
    return new Bounds(min, max);
  }

  /** A time is a scale whose values are the seconds since 1970. */
  private ScaledType inSeconds() {
    return new ScaledType(
        seconds(type.tick().toSeconds(), type.tick().toNanosPart()), secondsOf(type.epoch()), "");
  }

  private Instant instantAt(BigInteger ticks) {
    BigDecimal[] parts = inSeconds().valueOf(ticks).divideAndRemainder(BigDecimal.ONE);
    return Instant.ofEpochSecond(
        parts[0].longValue(), parts[1].movePointRight(NANO_DIGITS).longValue());
  }

  private static BigDecimal secondsOf(Instant instant) {
    return seconds(instant.getEpochSecond(), instant.getNano());
  }

  private static BigDecimal seconds(long whole, int nanos) {
    return BigDecimal.valueOf(whole).add(BigDecimal.valueOf(nanos, NANO_DIGITS));
  }

  private String epoch() {
    String text = type.epoch().toString();
    return refs.scope()
        .constant(
            "epoch " + text,
            "EPOCH_" + text.substring(0, text.indexOf('T')).replaceAll("\\D", "_"),
            getterType(),
            field -> field.initializer("$T.parse($S)", Instant.class, text));
  }

  private NumberCodec ticks() {
    return new NumberCodec(refs, Primitive.LONG);
  }
}
