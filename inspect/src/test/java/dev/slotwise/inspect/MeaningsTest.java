package dev.slotwise.inspect;

import static com.google.common.truth.Truth.assertThat;
import static dev.slotwise.schema.Endian.BIG_ENDIAN;
import static dev.slotwise.schema.Endian.LITTLE_ENDIAN;

import dev.slotwise.inspect.query.Locator;
import dev.slotwise.schema.CharTable;
import dev.slotwise.schema.CodeRange;
import dev.slotwise.schema.Encoding;
import dev.slotwise.schema.Endian;
import dev.slotwise.schema.Enumeration;
import dev.slotwise.schema.Pad;
import dev.slotwise.schema.Position;
import dev.slotwise.schema.Primitive;
import dev.slotwise.schema.QualifiedName;
import dev.slotwise.schema.Range;
import dev.slotwise.schema.Sign;
import dev.slotwise.schema.Slot;
import dev.slotwise.schema.SlotBuilder;
import dev.slotwise.schema.ValueType.DosTimeType;
import dev.slotwise.schema.ValueType.FlagsType;
import dev.slotwise.schema.ValueType.FloatType;
import dev.slotwise.schema.ValueType.ScaledType;
import dev.slotwise.schema.ValueType.TextType;
import dev.slotwise.schema.ValueType.TimeType;
import dev.slotwise.schema.ValueType.UuidType;
import dev.slotwise.schema.Wrapper;
import java.math.BigDecimal;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Each kind of value against bytes that were worked out by hand. */
class MeaningsTest {
  @ParameterizedTest
  @CsvSource({
    "BCD,            003000,           3000,   5000, 005000",
    "SEVEN_BITS,     00000201,         257,    128,  00000100",
    "SIGN_MAGNITUDE, 8005,             -5,     -300, 812c",
    "SIGN_MAGNITUDE, 8000,             0,      0,    8000",
    "OCTAL_TEXT,     3030363434002000, 420,    493,  3030373535002000",
    "OCTAL_TEXT,     00000000,         0,      8,    30313000",
    "DECIMAL_TEXT,   34322020,         42,     123,  31323320",
    "DECIMAL_TEXT,   20203432,         42,     7,    20202037",
    "DECIMAL_TEXT,   34320000,         42,     7,    37000000"
  })
  void encodedIntegers(Encoding encoding, String hex, long held, long next, String after) {
    Made made =
        Made.of(
            BIG_ENDIAN, hex, Slot.builder("n", 0, hex.length() / 2, Made.LONG).encoding(encoding));
    assertThat(made.value("n").asLong()).isEqualTo(held);
    made.value("n").set(next);
    assertThat(made.hex()).isEqualTo(after);
  }

  @Test
  void bytesThatAreNoNumberAreShownAndCanBeReplaced() {
    Made made =
        Made.of(BIG_ENDIAN, "1f", Slot.builder("n", 0, 1, Made.LONG).encoding(Encoding.BCD));
    assertThat(made.value("n").display()).isEqualTo("(the bytes are no number in BCD)");
    assertThat(made.value("nRaw").asLong()).isEqualTo(0x1F);
    assertThat(made.refusal("n", "100")).isEqualTo("n: it holds 0 to 99, not 100");
    made.value("n").set(12);
    assertThat(made.hex()).isEqualTo("12");
  }

  @ParameterizedTest
  @CsvSource({"0644", "0o644", "420"})
  void aLeadingZeroIsOctalWhereTheFileIs(String typed) {
    Made made =
        Made.of(
            BIG_ENDIAN,
            "00000000",
            Slot.builder("mode", 0, 4, Made.LONG).encoding(Encoding.OCTAL_TEXT));
    made.value("mode").set(typed);
    assertThat(made.hex()).isEqualTo("36343400");
    assertThat(made.value("mode").display()).isEqualTo("420 (0644)");
    assertThat(made.refusal("mode", "0648")).contains("not a whole number");
  }

  /** The doubles of 0.15 and 0.35 lie below the tie, that of 0.45 above, and 0.25 is exact. */
  @ParameterizedTest
  @CsvSource({"0.15, 01", "0.25, 02", "0.35, 03", "0.45, 05"})
  void aTypedTieGoesWhereItsDoubleGoes(String typed, String hex) {
    ScaledType tenths = new ScaledType(new BigDecimal("0.1"), BigDecimal.ZERO, "");
    Made made = Made.of(BIG_ENDIAN, "00", Slot.builder("t", 0, 1, tenths).sign(Sign.UNSIGNED));
    made.value("t").set(typed);
    assertThat(made.hex()).isEqualTo(hex);
  }

  @Test
  void aFactorThatIsAFractionShowsNoNoise() {
    ScaledType percent =
        new ScaledType(new BigDecimal("0.39215686274509803"), BigDecimal.ZERO, "%");
    Made made = Made.of(BIG_ENDIAN, "ff", Slot.builder("p", 0, 1, percent).sign(Sign.UNSIGNED));
    assertThat(made.value("p").display()).isEqualTo("100 %");
  }

  @Test
  void swappedWordsOfAFloat() {
    SlotBuilder flow = Slot.builder("flow", 0, 4, new FloatType(Primitive.FLOAT));
    Made made = Made.of(BIG_ENDIAN, "00003fc0", flow.encoding(Encoding.SWAPPED_WORDS));
    assertThat(made.value("flow").asDouble()).isEqualTo(1.5);
    made.value("flow").set(-2.0);
    assertThat(made.hex()).isEqualTo("0000c000");
  }

  /** The examples of IEEE 754's binary16: the least, the greatest, and two ties. */
  @ParameterizedTest
  @CsvSource({
    "0x1p-24, 0001, 0x1p-24",
    "0x1p-14, 0400, 0x1p-14",
    "65504, 7bff, 65504",
    "-2, c000, -2",
    "2049, 6800, 2048",
    "2051, 6802, 2052"
  })
  void halfFloats(double given, String hex, double held) {
    SlotBuilder half = Slot.builder("h", 0, 2, new FloatType(Primitive.FLOAT));
    Made made = Made.of(BIG_ENDIAN, "0000", half.encoding(Encoding.HALF_FLOAT));
    made.value("h").set(given);
    assertThat(made.hex()).isEqualTo(hex);
    assertThat(made.value("h").asDouble()).isEqualTo(held);
    assertThat(made.refusal("h", "65520")).contains("too large for a half float");
  }

  @Test
  void aScaleIsExactAndRefusesInItsUnit() {
    ScaledType tenths = new ScaledType(new BigDecimal("0.1"), new BigDecimal("-40"), "C");
    Range range = Range.of(new BigDecimal("-40"), new BigDecimal("125"));
    Made made =
        Made.of(
            LITTLE_ENDIAN,
            "9301",
            Slot.builder("t", 0, 2, tenths).sign(Sign.UNSIGNED).range(range));
    assertThat(made.value("t").asDouble()).isEqualTo(0.3);
    assertThat(made.value("t").display()).isEqualTo("0.3 C");
    assertThat(made.refusal("t", "130")).isEqualTo("t: 130 C is outside its range, -40 to 125 C");
    assertThat(made.refusal("t", "-41 C")).isEqualTo("t: it holds -40 to 125 C, not -41");
    made.value("t").set("21.54 C");
    assertThat(made.value("tRaw").asLong()).isEqualTo(615);
  }

  @Test
  void aValueOutsideItsRangeReadsAndIsRewrittenUnchanged() {
    Range range = Range.of(BigDecimal.ZERO, BigDecimal.TEN);
    Made made = Made.of(BIG_ENDIAN, "63", Made.unsigned("n", 0, 1).range(range));
    made.value("n").set(99);
    assertThat(made.hex()).isEqualTo("63");
    assertThat(made.refusal("n", "98")).isEqualTo("n: 98 is outside its range, 0 to 10");
  }

  @Test
  void aValueThatOnlyRoundsToTheOneHeldOutsideItsRangeIsRefused() {
    ScaledType tenths = new ScaledType(new BigDecimal("0.1"), BigDecimal.ZERO, "");
    Range range = Range.of(BigDecimal.ZERO, BigDecimal.ONE);
    Made made =
        Made.of(BIG_ENDIAN, "63", Slot.builder("t", 0, 1, tenths).sign(Sign.UNSIGNED).range(range));
    made.value("t").set(9.9);
    assertThat(made.refusal("t", "9.91")).isEqualTo("t: 9.9 is outside its range, 0 to 1");
  }

  @Test
  void times() {
    TimeType mac = new TimeType(Instant.parse("1904-01-01T00:00:00Z"), Duration.ofSeconds(1));
    Made made =
        Made.of(
            BIG_ENDIAN,
            "7c25b080 2a432083",
            Slot.builder("made", 0, 4, mac).sign(Sign.UNSIGNED),
            Slot.builder("saved", 4, 4, new DosTimeType()).encoding(Encoding.DOS_TIME));
    assertThat(made.value("made").asInstant()).isEqualTo(Instant.EPOCH);
    assertThat(made.value("saved").display()).isEqualTo("2001-02-03T04:04:06");
    assertThat(made.refusal("made", "2041-01-01T00:00:00Z")).contains("to 2040-02-06T06:28:15Z");
    assertThat(made.refusal("made", "2001-02-03")).contains("not a time with its zone");
    assertThat(made.refusal("saved", "1979-12-31T00:00")).contains("1980 to 2107");
    made.value("made").set("1970-01-01T01:00:01.9+01:00");
    made.value("saved").set("1980-01-01 00:00:03");
    assertThat(made.hex()).isEqualTo("7c25b08100210001");
  }

  @Test
  void theEfiSystemPartitionsUuid() {
    Made made =
        Made.of(
            LITTLE_ENDIAN,
            "28732ac11ff8d211ba4b00a0c93ec93b",
            Slot.builder("type", 0, 16, new UuidType()));
    assertThat(made.value("type").display()).isEqualTo("c12a7328-f81f-11d2-ba4b-00a0c93ec93b");
    made.value("type").set("{00112233-4455-6677-8899-AABBCCDDEEFF}");
    assertThat(made.hex()).isEqualTo("33221100554477668899aabbccddeeff");
  }

  @Test
  void flagsKeepTheirOtherBits() {
    QualifiedName name = QualifiedName.of("test", "Mode");
    Enumeration modes =
        new Enumeration(
            name,
            "",
            List.of(
                new Enumeration.Constant(
                    "READ", "", List.of(new CodeRange(1, 1)), new Position(name, 0)),
                new Enumeration.Constant(
                    "WRITE", "", List.of(new CodeRange(2, 2)), new Position(name, 1))));
    Made made = Made.of(BIG_ENDIAN, "41", Slot.builder("mode", 0, 1, new FlagsType(modes)));
    assertThat(made.value("mode").display()).isEqualTo("[READ] and bits 0x40");
    assertThat(made.refusal("mode", "read,wrote")).contains("Mode has no constant wrote");
    made.value("mode").set("write");
    assertThat(made.hex()).isEqualTo("42");
  }

  /** FAT12 is the little-endian packing. */
  @ParameterizedTest
  @CsvSource({"LITTLE_ENDIAN, 236145, 23c1ab", "BIG_ENDIAN, 123456, 123abc"})
  void packedElements(Endian order, String hex, String after) {
    Made made = Made.of(order, hex, Made.unsigned("next", 0, 3).dimension("index", 2).packed(12));
    assertThat(made.value("next[0]").asLong()).isEqualTo(0x123);
    assertThat(made.value("next[1]").asLong()).isEqualTo(0x456);
    assertThat(
            Locator.at(made.document().root(), 1).stream()
                .map(at -> at.node().path().toString())
                .toList())
        .containsExactly("next[0]", "next[1]");
    made.value("next[1]").set(0xABC);
    assertThat(made.hex()).isEqualTo(after);
  }

  @Test
  void anAlphabetSpellsOtherBytesInBraces() {
    StringBuilder letters = new StringBuilder(String.valueOf(CharTable.NONE).repeat(256));
    letters.replace(0x80, 0x83, "ABC");
    CharTable table =
        new CharTable(
            letters.toString(), OptionalInt.of(0x50), Optional.of(QualifiedName.of("test", "Abc")));
    Made made =
        Made.of(
            BIG_ENDIAN,
            "80e15082",
            Slot.builder("name", 0, 4, new TextType("Abc", Pad.NUL, Optional.of(table))));
    assertThat(made.value("name").asText()).isEqualTo("A{E1}");
    assertThat(made.refusal("name", "AD"))
        .isEqualTo("name: it has no byte for the character \"D\"");
    assertThat(made.refusal("name", "A{50}")).contains("would not read this text back");
    made.value("name").set("{e1}B");
    assertThat(made.hex()).isEqualTo("e1815050");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = ';',
      value = {
        "a + b * 2; 7",
        "a > 9 && 1 / b == 0 ? 1 : align(a, 4); 8",
        "a / b; (a / b fails: it divides by zero)",
        "a << 62; (a << 62 fails: the result of << on 7 and 62 overflows)"
      })
  void derivedValues(String expression, String shown) {
    Made made =
        Made.of(
            BIG_ENDIAN,
            "0700",
            Made.unsigned("a", 0, 1),
            Made.unsigned("b", 1, 1),
            Slot.derived("c", Made.LONG, expression));
    assertThat(made.value("c").display()).isEqualTo(shown);
    assertThat(made.refusal("c", "1")).contains("derived from other values");
  }

  @Test
  void anOverlayComesAndGoesWithItsCondition() {
    SlotBuilder speed =
        Made.unsigned("speed", 1, 1).overlay(true).wrapper(Wrapper.OPTIONAL).when("tag == 2");
    Made made = Made.of(BIG_ENDIAN, "0109", Made.unsigned("tag", 0, 1), speed);
    assertThat(made.refusal("speed", "1"))
        .isEqualTo("speed does not apply: it is there only when tag == 2");
    made.value("tag").set(2);
    assertThat(made.value("speed").asLong()).isEqualTo(9);
  }
}
