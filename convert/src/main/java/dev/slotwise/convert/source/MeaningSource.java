package dev.slotwise.convert.source;

import dev.slotwise.schema.Checksum;
import dev.slotwise.schema.Decimals;
import dev.slotwise.schema.Pad;
import dev.slotwise.schema.Slot;
import dev.slotwise.schema.Traits;
import dev.slotwise.schema.ValueType.ScaledType;
import dev.slotwise.schema.ValueType.TextType;
import dev.slotwise.schema.ValueType.TimeType;
import dev.slotwise.schema.text.Escapes;
import java.math.BigDecimal;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** The annotations that say what a slot's stored value means, each without its {@code @}. */
record MeaningSource(Slot slot, TypeSpelling spelling) {
  private static final int LONGEST_PLAIN_NUMBER = 24;

  List<String> annotations() {
    Traits traits = slot.traits();
    List<String> found = new ArrayList<>();
    traits.derived().ifPresent(text -> found.add(with("Derived", Escapes.quoted(text))));
    traits
        .encoding()
        .ifPresent(value -> found.add(with("Encoded", spelling.ours("Encoding") + "." + value)));
    ofType().ifPresent(found::add);
    traits
        .range()
        .ifPresent(
            range ->
                found.add(with("Range", number("min", range.min()), number("max", range.max()))));
    if (traits.hex()) {
      found.add(with("Hex"));
    }
    traits.checksum().ifPresent(checksum -> found.add(checksum(checksum)));
    traits.when().ifPresent(text -> found.add(with("When", Escapes.quoted(text))));
    return found;
  }

  private Optional<String> ofType() {
    return switch (slot.kind()) {
      case SCALED -> Optional.of(scale(slot.scaled()));
      case TIME -> Optional.of(time(slot.time()));
      case TEXT -> Optional.of(text(slot.text()));
      case INTEGER, FLOAT, BOOLEAN, ENUM, DOS_TIME, FLAGS, UUID, BYTES, LAYOUT -> Optional.empty();
    };
  }

  private String scale(ScaledType scale) {
    return with(
        "Scale",
        number("factor", Optional.of(scale.factor()).filter(n -> n.compareTo(BigDecimal.ONE) != 0)),
        number("plus", Optional.of(scale.plus()).filter(n -> n.signum() != 0)),
        scale.unit().isEmpty() ? "" : "unit = " + Escapes.quoted(scale.unit()));
  }

  private String time(TimeType time) {
    String epoch = time.epoch().toString().replace("T00:00:00Z", "");
    return with(
        "Time",
        time.epoch().equals(Instant.EPOCH) ? "" : "epoch = " + Escapes.quoted(epoch),
        time.tick().equals(Duration.ofSeconds(1))
            ? ""
            : "tick = " + Escapes.quoted(time.tick().toString()));
  }

  private String text(TextType text) {
    return with(
        "Text",
        text.table()
            .flatMap(table -> table.alphabet())
            .map(type -> "alphabet = " + spelling.of(type) + ".class")
            .orElse("charset = " + Escapes.quoted(text.charset())),
        text.pad() == Pad.NUL ? "" : "pad = " + spelling.ours("Pad") + "." + text.pad());
  }

  private String checksum(Checksum checksum) {
    String value = Escapes.quoted(checksum.expression());
    return with(
        "Checksum",
        checksum
            .when()
            .map(when -> "value = " + value + ", when = " + Escapes.quoted(when))
            .orElse(value));
  }

  /** Returns an annotation with those of the elements that are not empty. */
  private String with(String annotation, String... elements) {
    String given =
        Stream.of(elements).filter(element -> !element.isEmpty()).collect(Collectors.joining(", "));
    return spelling.ours(annotation) + (given.isEmpty() ? "" : "(" + given + ")");
  }

  private static String number(String element, Optional<BigDecimal> value) {
    return value.map(number -> element + " = " + literal(number)).orElse("");
  }

  /** A long row of digits gets a point, since it may be too large for an {@code int} literal. */
  private static String literal(BigDecimal number) {
    String plain = Decimals.plain(number);
    String text = plain.length() > LONGEST_PLAIN_NUMBER ? number.toString() : plain;
    return text.matches("-?\\d{10,}") ? text + ".0" : text;
  }
}
