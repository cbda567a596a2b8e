package dev.slotwise.inspect.guess;

import dev.slotwise.inspect.detect.FloatDetector;
import dev.slotwise.inspect.value.Value;
import dev.slotwise.schema.Encoding;
import dev.slotwise.schema.IntegerWidth;
import dev.slotwise.schema.Layout;
import dev.slotwise.schema.Pad;
import dev.slotwise.schema.Primitive;
import dev.slotwise.schema.Sign;
import dev.slotwise.schema.ValueType;
import dev.slotwise.schema.ValueType.BooleanType;
import dev.slotwise.schema.ValueType.BytesType;
import dev.slotwise.schema.ValueType.DosTimeType;
import dev.slotwise.schema.ValueType.FloatType;
import dev.slotwise.schema.ValueType.IntegerType;
import dev.slotwise.schema.ValueType.NestedType;
import dev.slotwise.schema.ValueType.TextType;
import dev.slotwise.schema.ValueType.TimeType;
import dev.slotwise.schema.ValueType.UuidType;
import dev.slotwise.schema.text.Phrases;
import java.nio.charset.Charset;
import java.time.Duration;
import java.time.Instant;
import java.time.temporal.ChronoUnit;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.OptionalDouble;
import java.util.function.Function;
import java.util.regex.Pattern;
import java.util.stream.DoubleStream;

/**
 * The forms that an element could have, and how likely each is. Costs run from 0 to 100. An integer
 * costs from 10 to 50, by the share of its bits that its values need, and the others are placed
 * around that.
 */
final class Forms {
  private static final int CERTAIN = 0;
  private static final int SMALL_INTEGER = 10;
  private static final int LIKELY = 25;
  private static final int FULL_INTEGER = 50;
  private static final int POSSIBLE = 60;
  private static final int RAW = 80;
  private static final int UNLIKELY = 90;

  private static final int LONGEST_TEXT = 4096;
  private static final int SHORTEST_WORD = 3;
  private static final List<String> CHARSETS =
      List.of("US-ASCII", "UTF-8", "windows-1252", "UTF-16LE", "UTF-16BE", "IBM437", "IBM037");
  private static final Pattern PRINTABLE = Pattern.compile("[\\t\\r\\n[^\\p{C}\\x{FFFD}]]*");
  private static final Pattern WORDS = Pattern.compile("[\\s -~]*");
  private static final Pattern LATIN_WORDS =
      Pattern.compile("(?s)(?=.*[ -~]{2})[\\s -~\\p{IsLatin}]*");

  private Forms() {}

  /** Returns the integers and floats of so many bytes. */
  static List<Form> numbers(int size) {
    List<Form> forms = new ArrayList<>();
    if (size <= Long.BYTES) {
      // Where both read the same, a narrow number is usually unsigned and a wide one signed.
      forms.add(integer(size * Byte.SIZE, size >= Integer.BYTES));
      forms.add(integer(size * Byte.SIZE, size < Integer.BYTES));
    }
    if (size == Float.BYTES || size == Double.BYTES) {
      Primitive type = size == Float.BYTES ? Primitive.FLOAT : Primitive.DOUBLE;
      forms.add(
          new Form(
              type.keyword(),
              type.keyword(),
              new FloatType(type),
              slot -> slot,
              values -> ofReals(values, LIKELY + 5)));
    }
    return forms;
  }

  /**
   * Returns every form of so many bytes that has a byte order. The rules refuse those of a wrong
   * size.
   */
  static List<Form> ordered(int size) {
    List<Form> forms = numbers(size);
    forms.add(
        new Form(
            "uuid", "UUID", new UuidType(), slot -> slot, values -> OptionalDouble.of(LIKELY)));
    if (size > Long.BYTES) {
      return forms;
    }
    forms.add(
        encoded(
            "half",
            "half float",
            new FloatType(Primitive.FLOAT),
            Encoding.HALF_FLOAT,
            values -> ofReals(values, POSSIBLE)));
    forms.add(
        encoded(
            "bcd", "BCD", digits(2 * size), Encoding.BCD, values -> OptionalDouble.of(POSSIBLE)));
    forms.add(
        encoded(
            "dos-time",
            "DOS time",
            new DosTimeType(),
            Encoding.DOS_TIME,
            values -> ofTimes(values, LIKELY + 15)));
    if (size >= Integer.BYTES) {
      forms.add(time("unix-time", "Unix time", Duration.ofSeconds(1)));
      forms.add(time("unix-millis", "Unix time in milliseconds", Duration.ofMillis(1)));
    }
    return forms;
  }

  /** Returns the forms of so many bytes that read the same in either byte order. */
  static List<Form> unordered(int size) {
    List<Form> forms = new ArrayList<>();
    if (size <= LONGEST_TEXT) {
      int cost = size < SHORTEST_WORD ? POSSIBLE : CERTAIN;
      forms.add(
          encoded(
              "decimal",
              "decimal digits in text",
              digits(size),
              Encoding.DECIMAL_TEXT,
              values -> ofDigits(values, cost)));
      forms.add(
          encoded(
              "octal",
              "octal digits in text",
              digits(size),
              Encoding.OCTAL_TEXT,
              values -> ofDigits(values, cost + 2)));
      CHARSETS.stream()
          .filter(Charset::isSupported)
          .forEach(charset -> forms.add(text(charset, Pad.NUL)));
    }
    forms.add(
        new Form(
            "bytes", "raw bytes", new BytesType(), slot -> slot, values -> OptionalDouble.of(RAW)));
    return forms;
  }

  static Form bool() {
    return new Form(
        "boolean", "boolean", new BooleanType(), slot -> slot, values -> OptionalDouble.of(LIKELY));
  }

  /** Returns the forms of the bits under a mask. */
  static List<Form> under(long mask) {
    int bits = Long.bitCount(mask);
    List<Form> forms =
        bits == 1
            ? List.of(
                new Form(
                    "boolean",
                    "flag",
                    new BooleanType(),
                    slot -> slot,
                    values -> OptionalDouble.of(CERTAIN)),
                integer(1, false))
            : List.of(integer(bits, false), integer(bits, true));
    // Bit fields are seldom signed, so the order of this list stands whatever they hold.
    return forms.stream()
        .map(
            form ->
                new Form(
                    form.key(),
                    form.label(),
                    form.type(),
                    slot -> form.traits().apply(slot).mask(mask),
                    values -> OptionalDouble.of(LIKELY)))
        .toList();
  }

  /** Returns a record with no slots yet. It is likely where no number has its size. */
  static Form record(Layout empty) {
    int size = empty.size();
    int cost =
        size <= Long.BYTES && Integer.bitCount(size) == 1 ? FULL_INTEGER + 1 : SMALL_INTEGER - 1;
    return new Form(
        "record",
        "record of " + Phrases.bytes(size),
        NestedType.of(empty),
        slot -> slot,
        values -> OptionalDouble.of(cost));
  }

  static Form text(String charset, Pad pad) {
    boolean spaces = pad == Pad.SPACE;
    return new Form(
        "text-" + charset.toLowerCase(Locale.ROOT) + (spaces ? "-spaces" : ""),
        charset + " text" + (spaces ? ", padded with spaces" : ""),
        new TextType(charset, pad),
        slot -> slot,
        values -> ofTexts(values, charset));
  }

  private static Form integer(int bits, boolean signed) {
    return new Form(
        (signed ? "i" : "u") + bits,
        "%s %s-bit integer".formatted(signed ? "signed" : "unsigned", bits),
        new IntegerType(new IntegerWidth(bits, signed).naturalType()),
        slot -> slot.sign(signed ? Sign.SIGNED : Sign.UNSIGNED),
        values ->
            values.stream()
                .map(value -> ((Value.Whole) value).number())
                // A negative number pays for its sign, and is a little rarer besides.
                .mapToDouble(
                    number ->
                        Math.min(bits + 1, number.bitLength() + (number.signum() < 0 ? 3 : 0)))
                .map(
                    needed ->
                        SMALL_INTEGER + (FULL_INTEGER - SMALL_INTEGER) * Math.pow(needed / bits, 2))
                .average());
  }

  private static Form time(String key, String label, Duration tick) {
    return new Form(
        key,
        label,
        new TimeType(Instant.EPOCH, tick),
        slot -> slot.sign(Sign.UNSIGNED),
        values -> ofTimes(values, LIKELY + 10));
  }

  private static Form encoded(
      String key,
      String label,
      ValueType type,
      Encoding encoding,
      Function<List<Value>, OptionalDouble> cost) {
    return new Form(key, label, type, slot -> slot.encoding(encoding), cost);
  }

  private static IntegerType digits(int count) {
    return new IntegerType(count <= 9 ? Primitive.INT : Primitive.LONG);
  }

  /** Blank bytes read as zero, and are no sign of digits. */
  private static OptionalDouble ofDigits(List<Value> values, int cost) {
    boolean any =
        values.stream()
            .anyMatch(value -> value instanceof Value.Whole whole && whole.number().signum() != 0);
    return OptionalDouble.of(any ? cost : UNLIKELY);
  }

  private static OptionalDouble ofReals(List<Value> values, int cost) {
    double[] numbers =
        values.stream()
            .mapToDouble(value -> ((Value.Real) value).number())
            .filter(number -> number != 0)
            .toArray();
    boolean ordinary =
        numbers.length > 0 && DoubleStream.of(numbers).allMatch(FloatDetector::isOrdinary);
    return OptionalDouble.of(ordinary ? cost : UNLIKELY);
  }

  /** Any small number is a day in 1970, so only later years are plausible. */
  private static OptionalDouble ofTimes(List<Value> values, int cost) {
    return values.stream()
        .mapToLong(
            value ->
                value instanceof Value.LocalMoment local
                    ? local.time().getYear()
                    : value instanceof Value.Moment moment
                        ? 1970
                            + moment.instant().getEpochSecond()
                                / ChronoUnit.YEARS.getDuration().toSeconds()
                        : 0)
        .filter(year -> year >= 1975 && year <= 2107)
        .mapToDouble(year -> year >= 1990 && year <= 2040 ? cost : POSSIBLE)
        .average();
  }

  private static OptionalDouble ofTexts(List<Value> values, String charset) {
    List<String> texts =
        values.stream()
            .map(value -> ((Value.Text) value).text())
            .filter(text -> !text.isEmpty())
            .toList();
    if (!texts.stream().allMatch(PRINTABLE.asMatchPredicate())) {
      return OptionalDouble.empty();
    }
    if (texts.isEmpty()) {
      return charset.equals("US-ASCII") ? OptionalDouble.of(UNLIKELY) : OptionalDouble.empty();
    }
    // Nearly any bytes are text in a charset of single bytes or in UTF-16, but few are valid UTF-8.
    Pattern telling =
        charset.equals("UTF-8") ? PRINTABLE : charset.startsWith("UTF-16") ? LATIN_WORDS : WORDS;
    boolean reads = texts.stream().allMatch(telling.asMatchPredicate());
    boolean isLong = texts.stream().mapToInt(String::length).average().orElse(0) >= SHORTEST_WORD;
    return OptionalDouble.of(!reads ? RAW + 1 : isLong ? CERTAIN + 1 : POSSIBLE);
  }
}
