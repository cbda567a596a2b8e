package dev.slotwise.command;

import com.google.gson.JsonElement;
import dev.slotwise.random.Kind;
import dev.slotwise.random.Leaf;
import dev.slotwise.random.Value;
import java.math.BigDecimal;
import java.time.Instant;
import java.time.LocalDateTime;
import java.util.Optional;
import java.util.UUID;
import java.util.stream.Collectors;

/** Converts between the oracle's values and what the command prints and takes. */
final class CommandValues {
  private CommandValues() {}

  static Value valueOf(JsonElement json, Leaf leaf) {
    Kind kind = leaf.kind();
    if (kind instanceof Kind.Flags) {
      return new Value.Flags(
          json.getAsJsonArray().asList().stream()
              .filter(flag -> flag.getAsJsonPrimitive().isString())
              .map(JsonElement::getAsString)
              .collect(Collectors.toSet()));
    }
    String text = json.getAsString();
    if (kind instanceof Kind.Real || kind instanceof Kind.Scaled) {
      boolean isNarrow = kind instanceof Kind.Real && leaf.encoding().cell().size() < Double.BYTES;
      return leaf.realType().valueOf(isNarrow ? Float.parseFloat(text) : Double.parseDouble(text));
    }
    if (kind instanceof Kind.Time) {
      return new Value.Moment(Instant.parse(text));
    }
    if (kind instanceof Kind.DosTime) {
      return new Value.LocalMoment(LocalDateTime.parse(text));
    }
    if (kind instanceof Kind.Id) {
      return new Value.Id(UUID.fromString(text));
    }
    if (kind instanceof Kind.Flag) {
      return new Value.Flag(json.getAsBoolean());
    }
    if (json.getAsJsonPrimitive().isNumber()) {
      return new Value.Whole(json.getAsBigInteger());
    }
    if (kind instanceof Kind.Text) {
      return new Value.Text(text);
    }
    return kind instanceof Kind.Raw ? new Value.Raw(text) : new Value.Named(text);
  }

  /** Empty for what cannot be typed, such as a NaN's payload or the mark of a garbled argument. */
  static Optional<String> typed(Value value, Leaf leaf, Value held) {
    if (value instanceof Value.Real real) {
      double number = leaf.realType().numberOf(real);
      if (leaf.kind() instanceof Kind.Scaled) {
        // One double may stand for many steps, but a typed number is taken exactly.
        return Optional.of(number)
            .filter(other -> Double.isFinite(other) && !value.equals(held))
            .map(exact -> new BigDecimal(exact).toString());
      }
      return Optional.of(Double.toString(number)).filter(digits -> !digits.equals("NaN"));
    }
    if (value instanceof Value.Text text) {
      return Optional.of(text.text()).filter(typed -> !typed.contains("\uFFFD"));
    }
    if (value instanceof Value.Whole whole) {
      return Optional.of(whole.number().toString());
    }
    if (value instanceof Value.Flag flag) {
      return Optional.of(Boolean.toString(flag.set()));
    }
    if (value instanceof Value.Flags flags) {
      return Optional.of(String.join(",", flags.constants()));
    }
    if (value instanceof Value.Moment moment) {
      return Optional.of(moment.instant().toString());
    }
    if (value instanceof Value.LocalMoment moment) {
      return Optional.of(moment.time().toString());
    }
    if (value instanceof Value.Id id) {
      return Optional.of(id.uuid().toString());
    }
    return Optional.of(
        value instanceof Value.Named named ? named.constant() : ((Value.Raw) value).hex());
  }
}
