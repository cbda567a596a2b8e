package dev.slotwise.processor.parse;

import static com.google.common.truth.Truth.assertThat;
import static dev.slotwise.processor.testing.Build.assertClean;
import static dev.slotwise.processor.testing.Build.assertErrors;
import static dev.slotwise.processor.testing.Build.generated;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class MasksTest {
  @ParameterizedTest
  @CsvSource({
    "17, 16, 0x1_FFFE_0000L",
    "31, 1, 0x8000_0000L",
    "31, 33, 0xFFFF_FFFF_8000_0000L",
    "0, 64, 0xFFFF_FFFF_FFFF_FFFFL",
    "63, 1, 0x8000_0000_0000_0000L"
  })
  void runGivesTheSchemaOfItsMask(int from, int count, String mask) {
    assertThat(schemaWith("from = " + from + ", count = " + count)).isEqualTo(schemaWith(mask));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          @Bits                                   | has neither a mask nor a run
          @Bits(value = 2, from = 1, count = 1)   | has both a mask and a run
          @Bits(value = 2, count = 1)             | has both a mask and a run
          @Bits(from = 1)                         | has from, but no count
          @Bits(count = 1)                        | has count, but no from
          @Bits(from = -1, count = 2)             | from = -1, count = 2, which no integer holds
          @Bits(from = 1, count = 0)              | which no integer holds
          @Bits(from = 1, count = 64)             | which no integer holds
          @Bits(from = 2147483647, count = 2)     | which no integer holds
          @Bits(from = 31, count = 2)             | reaches outside its 4 bytes
          @Bits(from = 31, count = 33)            | reaches outside its 4 bytes
          """)
  void misuseIsOneErrorThatSparesTheSharer(String bits, String fault) {
    String source =
        """
        @Layout(size = 4, order = BIG_ENDIAN)
        interface Flags {
          @Slot(offset = 0, size = 4) @Bits(1) boolean sharer();
          @Slot(offset = 0, size = 4) %s long field(); // <- mask
        }
        """;
    assertThat(assertErrors(source.formatted(bits))).contains(fault);
  }

  @Test
  void overrideMayUseTheOtherFormForTheSameBitsOnly() {
    String base =
        "@Layout(size = 1) interface Base { @Slot(offset = 0, size = 1) @Bits(0x70) int level(); }";
    String refined =
        "@Layout(size = 1) interface Mine extends Base { @Override @Bits(from = 4, count = %d) int level(); } // <- override";

    assertClean(base, refined.formatted(3));
    assertThat(assertErrors(base, refined.formatted(4))).contains("The @Bits of level differs");
  }

  private static String schemaWith(String bits) {
    String source =
        "@Layout(size = 8, order = BIG_ENDIAN) interface Wide { @Slot(offset = 0, size = 8) @Bits(%s) long field(); }";
    return generated(assertClean(source.formatted(bits)), "p/Wide.slotwise.json");
  }
}
