package dev.slotwise.inspect.guess;

import static com.google.common.truth.Truth.assertThat;
import static java.util.Objects.requireNonNull;

import dev.slotwise.schema.Endian;
import dev.slotwise.schema.Layout;
import dev.slotwise.schema.LayoutBuilder;
import dev.slotwise.schema.QualifiedName;
import dev.slotwise.schema.Span;
import java.nio.ByteBuffer;
import java.util.HexFormat;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Bytes whose meaning is known are offered that reading, and none that is no value for them. */
class CandidatesTest {
  private static Candidates of(Optional<Endian> order, String... records) {
    List<ByteBuffer> samples =
        Stream.of(records).map(hex -> ByteBuffer.wrap(HexFormat.of().parseHex(hex))).toList();
    int size = samples.get(0).limit();
    LayoutBuilder layout = Layout.builder(QualifiedName.of("", "Toll"), size).partial(true);
    order.ifPresent(layout::order);
    return new Candidates(layout.build(), new Span(0, size), samples, samples.size());
  }

  private static Map<String, Candidate> readingsOf(String... records) {
    Map<String, Candidate> byKey = new LinkedHashMap<>();
    of(Optional.empty(), records)
        .ofBytes(List.of())
        .forEach(found -> assertThat(byKey.put(found.key(), found)).isNull());
    return byKey;
  }

  private static List<String> keysOf(List<Candidate> found) {
    return found.stream().map(Candidate::key).toList();
  }

  @ParameterizedTest
  @CsvSource({
    "000003e8, i32-be, 1000",
    "e8030000, i32-le, 1000",
    "feff, i16-le, -2",
    "40490fdb, float-be, 3.1415927",
    "400921fb54442d18, double-be, 3.141592653589793",
    "4c69766961000000, text-us-ascii, \"Livia\"",
    "636166c3a900, text-utf-8, \"café\"",
    "410076006500, text-utf-16le, \"Ave\"",
    "4176652020, text-us-ascii-spaces, \"Ave\"",
    "3132333420, decimal, 1234",
    "000100020003000400050006, u16-be[6], 1"
  })
  void likeliestReadingComesFirst(String hex, String key, String value) {
    Candidate first = readingsOf(hex).values().iterator().next();
    assertThat(first.key()).isEqualTo(key);
    assertThat(first.values().get(0)).isEqualTo(value);
  }

  @ParameterizedTest
  @CsvSource({
    "01, boolean, true",
    "3e00, half-be, 1.5",
    "123456, bcd-be, 123456",
    "30373535, octal, 493 (0755)",
    "3b9aca00, unix-time-be, 2001-09-09T01:46:40Z",
    "000000e8d4a51000, unix-millis-be, 2001-09-09T01:46:40Z",
    "28216000, dos-time-be, 2000-01-01T12:00:00",
    "123e4567e89b12d3a456426614174000, uuid-be, 123e4567-e89b-12d3-a456-426614174000",
    "c1a585, text-ibm037, \"Ave\"",
    "ffffffffffffffff, u64-le, 18446744073709551615"
  })
  void rarerReadingsAreOffered(String hex, String key, String value) {
    assertThat(requireNonNull(readingsOf(hex).get(key)).values()).containsExactly(value);
  }

  @Test
  void readingsThatAreNoValueAreLeftOut() {
    assertThat(readingsOf("fa").keySet())
        .containsNoneOf(
            "bcd",
            "boolean",
            "decimal",
            "text-us-ascii",
            "text-utf-8",
            "text-utf-16le",
            "half",
            "uuid");
    assertThat(readingsOf("00000005").keySet())
        .containsNoneOf("unix-time-be", "dos-time-be", "text-us-ascii", "decimal");
  }

  @Test
  void orderOfTheLayoutComesFirstAndIsNotRepeated() {
    Candidate first = of(Optional.of(Endian.LITTLE_ENDIAN), "0001").ofBytes(List.of()).get(0);
    assertThat(first.key()).isEqualTo("u16-le");
    assertThat(first.slot().order()).isEmpty();
  }

  @Test
  void rangeLeavesOutWhatIsNotANumber() {
    Map<String, Candidate> found = readingsOf("3f800000", "7fc00000", "40000000");
    assertThat(requireNonNull(found.get("float-be")).summary())
        .isEqualTo("1.0 to 2.0, 3 different");
  }

  @Test
  void summaryCoversEveryRecord() {
    Map<String, Candidate> found = readingsOf("05", "ff", "05", "10");
    assertThat(requireNonNull(found.get("u8")).summary()).isEqualTo("5 to 255, 3 different");
    assertThat(requireNonNull(found.get("bcd")).summary())
        .isEqualTo("5 to 10, 2 different, 1 not valid");
  }

  @Test
  void summarySaysWhereItStops() {
    Candidate first = of(Optional.empty(), "00".repeat(20_000)).ofBytes(List.of(20_000)).get(0);
    assertThat(first.summary()).isEqualTo("all the same, in 16384 of 20000");
  }

  @Test
  void bitsAreReadInTheOrderThatMakesThemOneRun() {
    Candidates word = of(Optional.empty(), "3142");
    assertThat(keysOf(word.ofBits(List.of(0x03, 0xFF), List.of())))
        .containsExactly("u10-be", "i10-be");
    assertThat(word.ofBits(List.of(0x03, 0xFF), List.of()).get(0).values()).containsExactly("322");
    assertThat(keysOf(word.ofBits(List.of(0xF0, 0x01), List.of())))
        .containsExactly("u5-le", "i5-le");
  }

  @Test
  void elementsThatNoNumberFitsAreRecordsFirst() {
    assertThat(of(Optional.empty(), "01".repeat(40)).ofBytes(List.of(2, 2)).get(0).key())
        .isEqualTo("record[2x2]");
  }

  @Test
  void shapesAreNearlySquare() {
    assertThat(Shapes.of(24_000))
        .containsAtLeast(new Shapes.Grid(120, 100), new Shapes.Grid(100, 120));
    assertThat(Shapes.of(128_000)).contains(new Shapes.Grid(80, 80));
    assertThat(Shapes.of(10_007)).isEmpty();
  }
}
