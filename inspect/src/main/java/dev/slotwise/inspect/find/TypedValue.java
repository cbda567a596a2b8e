package dev.slotwise.inspect.find;

import dev.slotwise.inspect.value.Value;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.util.Optional;
import java.util.stream.Stream;

/** A value as the user typed it, with all that it can be taken for. */
record TypedValue(String text, Optional<TypedNumber> number, Optional<TypedTime> time) {
  static TypedValue of(String typed) {
    return new TypedValue(typed, TypedNumber.parse(typed), TypedTime.parse(typed));
  }

  static Optional<Boolean> parseFlag(String typed) {
    return Stream.of(true, false)
        .filter(flag -> typed.strip().equalsIgnoreCase(flag.toString()))
        .findFirst();
  }

  /** Returns whether a slot's value is this one, to the typed digits. */
  boolean is(Value value) {
    if (value instanceof Value.Whole whole) {
      return isExactly(whole.number());
    }
    if (value instanceof Value.Code code) {
      return isExactly(code.number()) || code.constant().filter(text::equalsIgnoreCase).isPresent();
    }
    if (value instanceof Value.Scaled scaled) {
      return number.filter(typed -> typed.isRoundedFrom(scaled.number())).isPresent();
    }
    if (value instanceof Value.Real real) {
      return Double.isFinite(real.number()) && number.filter(n -> isNear(n, real)).isPresent();
    }
    if (value instanceof Value.Moment moment) {
      return time.filter(typed -> typed.includes(moment.instant())).isPresent();
    }
    if (value instanceof Value.LocalMoment moment) {
      return time.filter(typed -> typed.includes(moment.time().toInstant(typed.zone())))
          .isPresent();
    }
    return value instanceof Value.Text held
        ? held.text().equals(text)
        : value.toString().equalsIgnoreCase(text.strip());
  }

  private boolean isExactly(BigInteger whole) {
    return number.filter(typed -> typed.value().compareTo(new BigDecimal(whole)) == 0).isPresent();
  }

  private static boolean isNear(TypedNumber typed, Value.Real real) {
    double nearest = real.isFloat() ? typed.value().floatValue() : typed.value().doubleValue();
    return nearest == real.number() || typed.isRoundedFrom(new BigDecimal(real.number()));
  }
}
