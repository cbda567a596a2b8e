package dev.slotwise.convert.compare;

import static com.google.common.truth.Truth.assertThat;

import dev.slotwise.convert.testing.Compiled;
import dev.slotwise.schema.Layout;
import java.io.IOException;
import java.nio.file.Path;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** A change to what a value means is breaking just when some caller would notice. */
class CompareMeaningsTest {
  private static final String METER =
      """
      import java.util.*;
      @Layout(size = 32, order = Endian.LITTLE_ENDIAN, partial = true) @Unsigned
      interface Meter {
        @Alphabet(end = 0x50, value = "80=AB") interface Letters {}
        enum Fault { @Code(1) HOT, @Code(2) WET }
        @Slot(offset = 0, size = 2) @Scale(factor = 0.1, plus = -40, unit = "C") double heat();
        @Slot(offset = 2, size = 2) @Encoded(Encoding.BCD) int money();
        @Slot(offset = 4, size = 4) @Time(epoch = "1904-01-01") java.time.Instant at();
        @Slot(offset = 8, size = 1) Set<Fault> faults();
        @Slot(offset = 9, size = 1) @Count(2) @Packed(4) int levels(int i);
        @Slot(offset = 10, size = 2) @Text(alphabet = Letters.class) String name();
        @Slot(offset = 12, size = 1) @Range(min = 0, max = 25) int tax();
        @Slot(offset = 12, size = 1) @Overlay @When("tax > 1") OptionalInt rate();
        @Slot(offset = 13, size = 1) @Checksum("sum8(0, 13)") int sum();
        @Slot(offset = 14, size = 4) @Range(max = 1.5) float gain();
        @Derived("tax * 2") int twice();
        // more
      }
      """;

  @TempDir static Path folder;
  private static Layout meter;

  @BeforeAll
  static void compile() throws IOException {
    meter = Compiled.layout(folder, "Meter", METER);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
      factor = 0.1        | factor = 0.2               | true  | to unsigned little-endian double (factor 0.2, plus -40)
      plus = -40          | plus = -50                 | true  | (factor 0.1, plus -50)
      "C"                 | "deg C"                    | false | Meter.heat: its unit was "C", and is "deg C"
      BCD                 | SEVEN_BITS                 | true  | int as BCD to little-endian int as SEVEN_BITS
      int money           | OptionalInt money          | true  | to little-endian int in an OptionalInt as BCD
      OptionalInt rate    | Optional<Integer> rate     | true  | to Optional<unsigned int>
      int money           | @Hex int money             | false | Meter.money: is now shown in hexadecimal
      1904                | 1900                       | true  | (epoch 1900-01-01T00:00:00Z, tick PT1S)
      -01-01"             | -01-01", tick = "PT2S"     | true  | tick PT2S
      -01-01"             | -01-01T00:00:00Z"          | false | ''
      @Code(2)            | @Code(4)                   | true  | Meter.Fault.WET: its mask was 0x2, and is 0x4
      WET                 | WET, @Code(8) DRY          | false | Meter.Fault.DRY: new flag for 0x8
      Set<Fault>          | Fault                      | true  | retyped from Set<Meter.Fault> to unsigned Meter.Fault
      @Packed(4)          | @Packed(3)                 | true  | 4 bits each to unsigned little-endian int[2], 3 bits each
      9, size = 1         | 9, size = 1, order = Endian.BIG_ENDIAN | true | to unsigned big-endian int[2]
      80=AB               | 80=AC                      | true  | Meter.Letters: 0x81 was "B", and is "C"
      80=AB               | 80=A                       | true  | 0x81 was "B", and is no letter
      80=AB               | 80=ABC                     | false | 0x82 was no letter, and is "C"
      0x50                | 0x51                       | true  | its end was 0x50, and is 0x51
      Letters             | Glyphs                     | false | ''
      alphabet = Letters.class | charset = "IBM037"    | true  | to String (IBM037, NUL)
      max = 25            | max = 20                   | true  | Meter.tax: its range was 0 to 25, and is 0 to 20, so its setter refuses
      max = 25            | max = 30                   | false | and is 0 to 30
      min = 0, max        | max                        | false | and is at most 25
      int money           | @Range(max = 9999) int money | false | was any number, and is at most 9999
      int money           | @Range(max = 999) int money | true | was any number, and is at most 999
      max = 1.5           | max = 2                    | false | Meter.gain: its range was at most 1.5
      max = 1.5           | min = 0, max = 2           | true  | and is 0 to 2
      tax > 1             | tax > 2                    | true  | Meter.rate: its condition was "tax > 1", and is "tax > 2"
      tax > 1             | tax>1                      | false | ''
      sum8                | xor8                       | true  | Meter.sum: its checksum was "sum8(0, 13)", and is "xor8(0, 13)"
      @Checksum("sum8(0, 13)") | ''                    | true  | and is none
      @Checksum(          | @Checksum(when = "tax > 0", value = | true | its checksum's condition was none
      // more             | @Slot(offset = 20, size = 4) @Checksum("crc32(0, 20)") int crc(); | true | brings in a checksum
      // more             | @Derived("tax + 1") int next(); | false | Meter.next: new derived value
      tax * 2             | tax * 3                    | true  | Meter.twice: its expression was "tax * 2", and is "tax * 3"
      int twice           | long twice                 | true  | retyped from int to long
      twice               | doubled                    | true  | Meter.twice: renamed to doubled
      * 2") int twice     | * 3") int thrice           | true  | Meter.twice: removed
      @Derived("tax * 2") | @Slot(offset = 20, size = 1) | true | is no longer derived, but read from 20
      """)
  void changeGetsItsVerdict(String before, String after, boolean breaking, String line)
      throws IOException {
    assertThat(METER).contains(before);
    Verdicts.assertVerdict(
        meter, Compiled.layout(folder, "Meter", METER.replace(before, after)), breaking, line);
  }
}
