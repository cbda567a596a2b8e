package dev.slotwise.convert.export;

import dev.slotwise.schema.CharTable;
import dev.slotwise.schema.Checksum;
import dev.slotwise.schema.Decimals;
import dev.slotwise.schema.Encoding;
import dev.slotwise.schema.Endian;
import dev.slotwise.schema.Kind;
import dev.slotwise.schema.Layout;
import dev.slotwise.schema.Slot;
import dev.slotwise.schema.Traits;
import dev.slotwise.schema.ValueType.ScaledType;
import dev.slotwise.schema.ValueType.TextType;
import dev.slotwise.schema.ValueType.TimeType;
import dev.slotwise.schema.text.Phrases;
import java.math.BigDecimal;
import java.util.Optional;
import java.util.UUID;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Says in words what a slot's stored number means. Every format carries these sentences. */
record Meanings(Layout owner, Slot slot) {
  private static final int NANO_DIGITS = 9;

  /** Returns some text about a slot, followed by the sentences, on one line. */
  static String after(String text, Layout owner, Slot slot) {
    return joined(text, new Meanings(owner, slot).sentences(true));
  }

  /** As {@link #after}, for a table that has the condition in a column of its own. */
  static String withoutCondition(String text, Layout owner, Slot slot) {
    return joined(text, new Meanings(owner, slot).sentences(false));
  }

  private static String joined(String text, String sentences) {
    return text.isEmpty() || sentences.isEmpty() ? text + sentences : text + " " + sentences;
  }

  /** Lists the letters of a text's table, each by itself, so that no comment can garble a run. */
  static String lettersOf(TextType text) {
    CharTable table = text.table().orElseThrow();
    String letters =
        IntStream.range(0, CharTable.SIZE)
            .filter(code -> table.letters().charAt(code) != CharTable.NONE)
            .mapToObj(code -> "%02X=%s".formatted(code, visible(table.letters().charAt(code))))
            .collect(Collectors.joining(", "));
    String end =
        table.end().isPresent() ? " %02X ends a text.".formatted(table.end().getAsInt()) : "";
    return Comments.printable(
        "The letters of " + text.charset() + ", by their bytes in hex: " + letters + "." + end);
  }

  private static String visible(char letter) {
    String text = String.valueOf(letter);
    return text.matches("[\\p{Z}\\p{C}]") ? "U+%04X".formatted((int) letter) : text;
  }

  private String sentences(boolean withCondition) {
    Traits traits = slot.traits();
    return Comments.printable(
        Stream.of(
                traits.derived().map(text -> "Derived as " + text + "."),
                traits
                    .when()
                    .filter(unused -> withCondition)
                    .map(text -> "Present only when " + text + "."),
                packing(),
                traits.encoding().map(Meanings::encoding),
                ofType(),
                range(),
                traits.checksum().map(Meanings::checksum))
            .flatMap(Optional::stream)
            .collect(Collectors.joining(" ")));
  }

  private Optional<String> packing() {
    return slot.isPacked()
        ? Optional.of(
            "Packed: %s to an element, %s."
                .formatted(
                    Phrases.counted(slot.width().bits(), "bit"),
                    byOrder("highest bit first", "lowest bit first")))
        : Optional.empty();
  }

  private static String encoding(Encoding encoding) {
    return switch (encoding) {
      case BCD -> "Stored in BCD: a decimal digit in each four bits.";
      case SIGN_MAGNITUDE -> "Stored as a sign, in the highest bit, and a magnitude.";
      case SEVEN_BITS -> "Stored with seven bits in each byte.";
      case OCTAL_TEXT -> "Stored as octal digits in ASCII.";
      case DECIMAL_TEXT -> "Stored as decimal digits in ASCII.";
      case SWAPPED_WORDS -> "Stored with its words of 16 bits in reverse order.";
      case HALF_FLOAT -> "Stored as an IEEE 754 number of 16 bits.";
      case DOS_TIME ->
          "A DOS date and time. From the highest bit: years since 1980 (7 bits), month (4),"
              + " day (5), hour (5), minute (6), and seconds halved (5).";
    };
  }

  private Optional<String> ofType() {
    return switch (slot.kind()) {
      case SCALED -> Optional.of(scale(slot.scaled()));
      case TIME -> Optional.of(time(slot.time()));
      case FLAGS ->
          Optional.of(
              "Flags: each code of " + slot.enumeration().name().simpleName() + " is a mask.");
      case UUID ->
          Optional.of(
              "A UUID, with "
                  + byOrder(
                      "its bytes in the order in which it is written",
                      "its first three groups little-endian")
                  + ".");
      case TEXT ->
          slot.text().table().map(table -> "Text in the letters of " + slot.text().charset() + ".");
      case FLOAT ->
          slot.isEncodedAs(Encoding.SWAPPED_WORDS)
              ? Optional.of("The value is an IEEE 754 number.")
              : Optional.empty();
      case INTEGER, BOOLEAN, ENUM, DOS_TIME, BYTES, LAYOUT -> Optional.empty();
    };
  }

  private static String scale(ScaledType scale) {
    int sign = scale.plus().signum();
    return "The value is the stored number times "
        + Decimals.plain(scale.factor())
        + (sign == 0
            ? ""
            : (sign > 0 ? ", plus " : ", minus ") + Decimals.plain(scale.plus().abs()))
        + (scale.unit().isEmpty() ? "." : ", in " + scale.unit() + ".");
  }

  private static String time(TimeType time) {
    BigDecimal seconds =
        BigDecimal.valueOf(time.tick().toSeconds())
            .add(BigDecimal.valueOf(time.tick().toNanosPart(), NANO_DIGITS));
    return "Counts ticks of " + Decimals.plain(seconds) + " s since " + time.epoch() + ".";
  }

  private Optional<String> range() {
    return slot.traits()
        .range()
        .map(
            range ->
                slot.kind() == Kind.SCALED
                    ? slot.scaled().withUnit(range.toString())
                    : range.toString())
        .map(range -> "Should be " + range + ".");
  }

  private static String checksum(Checksum checksum) {
    return "A checksum: "
        + checksum.expression()
        + checksum.when().map(text -> ", when " + text).orElse("")
        + ". Its own bits count as zero.";
  }

  private String byOrder(String big, String little) {
    if (Catalogue.orderVaries(owner, slot)) {
      return big + " in a big-endian file, and otherwise " + little;
    }
    return owner.orderOf(slot) == Endian.BIG_ENDIAN ? big : little;
  }
}
