package dev.slotwise.convert.export;

import static com.google.common.truth.Truth.assertThat;

import dev.slotwise.convert.testing.Depot;
import java.io.IOException;
import java.nio.file.Path;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/**
 * The constructs with which a pattern follows parts, as ImHex's pattern language 1.38.1 takes them.
 */
class ImHexPlacesPartsTest {
  @TempDir static Path folder;
  private static String pattern = "";

  @BeforeAll
  static void export() throws IOException {
    pattern =
        Format.HEXPAT
            .render(Depot.layout(folder))
            .replaceAll("\\s*\\[\\[comment.*]]", "")
            .replaceAll("\\s+", " ");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "if (is_big_endian) { be u16 length; } else { le u16 length; }",
        "u8 data[s128(length)];",
        "CratesElement crates[s128(crateCount)];",
        "be u24 ledger[2] @ file_start + s128(ledgerAt);",
        "Ware wares; if (number_at(s128(addressof(this)), 1, false) == 255) break;",
        "using Link<auto _room_end, auto _file_start, auto _file_end, auto _depth>;",
        "if (s128(nextAt) != 0) { Link<file_end, file_start, file_end, (depth + 1)> next @ file_start + s128(nextAt); }",
        "Depot<std::mem::size(), 0, std::mem::size()> depot @ 0x00;"
      })
  void aPartIsDeclaredAs(String lines) {
    assertThat(pattern).contains(lines);
  }

  @Test
  void aPartThatIsPassedALaterOneIsPlacedAfterThat() {
    assertThat(pattern)
        .containsMatch("lid_start = \\$; \\$ \\+= 3; .* be u16 seal; .* lid @ lid_start;");
  }

  /** A struct that is passed while it is unfinished has no members. */
  @Test
  void whatIsReadFromAGivenLayoutIsPassedAsANumber() {
    assertThat(pattern).contains("try { crates_depot_big = parent.big; } catch {}");
    assertThat(pattern).contains("s128 depot_big = _depot_big; bool is_big_endian = depot_big;");
  }
}
