package dev.slotwise.convert.export;

import static com.google.common.truth.Truth.assertThat;

import dev.slotwise.convert.testing.Everything;
import dev.slotwise.testing.Tool;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Collectors;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The getters of an exported header give the values that were worked out by hand. */
class CReadsMeaningsTest {
  private static final String FACTS =
      """
      everything_get_money(e) == 123456
      everything_get_money_raw(e) == 0x123456
      everything_get_broken(e) == -1
      everything_get_tilt(e) == -5
      everything_get_tag_size(e) == 257
      everything_get_mode(e) == 0644
      everything_get_mode_raw(e)[0] == '6'
      everything_get_changed_ticks(e) == 0644
      everything_get_owner(e) == 42
      everything_get_power(e) == -2
      everything_get_flow(e) == 1.5f
      everything_get_half(e) == -2.5f
      slotwise_half(0x0001) == 1.0f / (1 << 24) && slotwise_half(0x7BFF) == 65504
      slotwise_half(0x7C00) > 3e38f && slotwise_half(0x7E00) != slotwise_half(0x7E00)
      slotwise_spelt((const uint8_t *)"1 2", 3, 10) == -1
      slotwise_spelt((const uint8_t *)"18", 2, 8) == -1
      slotwise_spelt((const uint8_t *)"  ", 3, 8) == 0
      everything_get_heat(e) == 25.9
      everything_get_falling(e) == 0 && 1 / everything_get_falling(e) > 0
      everything_get_stamp_raw(e) == 16
      everything_get_saved_raw(e) == 0x5A216000
      everything_get_access_raw(e) == 5 && ACCESS_RUN == 12
      everything_get_id(e)[15] == 15
      everything_get_samples(e, 0) == 0x123 && everything_get_samples(e, 2) == 0x456
      everything_get_samples(e, 1) == -1 && everything_get_spare(e) == 9
      !everything_get_owned(e, 0) && everything_get_owned(e, 1) && everything_get_owned(e, 9)
      everything_get_levels(e, 0, 1) == 2 && everything_get_levels(e, 1, 0) == 3
      everything_get_speed(e) == 0x321 && everything_get_rpm(e) == 0x654
      everything_get_intel(e) == 0xB && everything_get_motorola(e) == 0xC
      (uint8_t)everything_get_name(e, &length)[0] == 0x81 && length == 2
      (uint8_t)everything_get_label(e, &length)[0] == 0xC1 && length == 1
      !everything_has_cargo(e) && everything_has_berths(e) && everything_has_runner(e)
      everything_get_serial(e) == 1234567890123456
      everything_get_energy(e) == 0x100028003
      everything_get_far(e) == -0x3000200010000
      everything_get_prices(e, 0) == 0.19 && everything_get_prices(e, 1) == 0.99
      everything_get_digits(e, 0) == 2 && everything_get_digits(e, 1) == 7
      everything_get_ones(e, 0) == 0 && everything_get_ones(e, 3) == 1
      everything_get_kinds(e, 1) == 3
      everything_get_wide(e, 0) == 0x100000001 && everything_get_wide(e, 1) == 0x8000000002
      everything_get_total(e) == 4039
      everything_get_mixed(e) == 18
      everything_get_same(e) && everything_get_high(e)
      everything_get_picked(e) == -6
      everything_get_quadruple(e) == 0x3E0000000
      """;

  private static final String PROGRAM =
      """
      #include "everything.h"
      #include <stdio.h>
      #define CHECK(fact) if (!(fact)) puts(#fact)

      int main(int count, char **arguments) {
        static struct everything root;
        const struct everything *e = &root;
        size_t length = 0;
        if (count != 2 || fread(&root, sizeof root, 1, fopen(arguments[1], "rb")) != 1) return 1;
      %s  return 0;
      }
      """;

  @TempDir static Path folder;
  private static String header = "";

  @BeforeAll
  static void export() throws IOException {
    header = Format.C.render(Everything.layout(folder));
    Files.writeString(folder.resolve("everything.h"), header);
  }

  @ParameterizedTest
  @CsvSource({"gcc, -std=c11", "g++, -std=c++11"})
  void noFactIsFalse(String compiler, String standard) throws IOException, InterruptedException {
    String checks =
        FACTS.lines().map(fact -> "  CHECK(" + fact + ");\n").collect(Collectors.joining());
    Path source = Files.writeString(folder.resolve("main.c"), PROGRAM.formatted(checks));
    String program = folder.resolve("main").toString();

    new Tool(compiler)
        .run(
            standard, "-Wall", "-Wextra", "-Werror", "-pedantic", "-o", program, source.toString());

    assertThat(new Tool(program).run(Everything.file(folder).toString())).isEmpty();
  }

  @Test
  void whatCouldComeOutWrongIsOnlyAComment() {
    assertThat(header).contains("/* Everything.byZero: Derived as speed / intel. */");
    assertThat(header).contains("/* Everything.rich: Present only when money > 5. */");
    assertThat(header).contains("everything_get_huge_raw(");
    assertThat(header).doesNotContainMatch("get_by_zero|has_rich|get_huge\\(|get_stamp\\(");
  }
}
