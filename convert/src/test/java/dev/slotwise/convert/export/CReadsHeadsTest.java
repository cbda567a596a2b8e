package dev.slotwise.convert.export;

import static com.google.common.truth.Truth.assertThat;

import dev.slotwise.convert.testing.Depot;
import dev.slotwise.testing.Tool;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** C gets the heads of a whole file, and reads them in the order that it is told. */
class CReadsHeadsTest {
  private static final String PROGRAM =
      """
      #include <stdio.h>
      #include "depot.h"
      int main(int count, char **arguments) {
        struct depot depot;
        FILE *file = fopen(arguments[count - 1], "rb");
        if (fread(&depot, sizeof depot, 1, file) != 1) return 1;
        bool big = depot_get_big(&depot);
        printf("%d %d %d", (int)depot_get_crate_count(&depot, big), (int)depot_get_ledger_at(&depot, big),
            (int)depot_get_levels(&depot, 1, big));
        return 0;
      }
      """;

  @TempDir static Path folder;
  private static String header = "";

  @BeforeAll
  static void export() throws IOException {
    header = Format.C.render(Depot.layout(folder));
    Files.writeString(folder.resolve("depot.h"), header);
  }

  @ParameterizedTest
  @CsvSource({"gcc, -std=c11", "g++, -std=c++11"})
  void bothOrdersGiveTheSameValues(String compiler, String standard)
      throws IOException, InterruptedException {
    Path source = Files.writeString(folder.resolve("main.c"), PROGRAM);
    String program = folder.resolve("main").toString();
    new Tool(compiler)
        .run(
            standard, "-Wall", "-Wextra", "-Werror", "-pedantic", "-o", program, source.toString());

    assertThat(new Tool(program).run(Depot.file(folder, "big").toString())).isEqualTo("2 53 205");
    assertThat(new Tool(program).run(Depot.file(folder, "little").toString()))
        .isEqualTo("2 53 205");
  }

  @Test
  void whatLiesBeyondAHeadIsOnlyAComment() {
    assertThat(header)
        .contains("/* Part toll: after seal; 4 bytes. Present only when ware == OIL. */");
    assertThat(header).contains("/* Given sum. */");
    assertThat(header).doesNotContainMatch("get_toll|get_sum|get_total|get_mixed|struct lid");
  }
}
