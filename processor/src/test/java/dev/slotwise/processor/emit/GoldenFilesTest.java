package dev.slotwise.processor.emit;

import static com.google.common.truth.Truth.assertWithMessage;

import com.google.testing.compile.Compilation;
import dev.slotwise.processor.testing.Build;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Makes every change to generated text show in review. Renew the files with -Dgolden.update. */
class GoldenFilesTest {
  private static final Path GOLDEN = Path.of("src/test/resources/golden");

  private static Compilation compilation;

  @BeforeAll
  static void compile() throws IOException {
    compilation =
        Build.assertClean(
            Files.readString(GOLDEN.resolve("Toll.java.txt")),
            Files.readString(GOLDEN.resolve("Road.java.txt")),
            Files.readString(GOLDEN.resolve("Weighing.java.txt")),
            Files.readString(GOLDEN.resolve("Ledger.java.txt")));
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "TollReader.java",
        "TollWriter.java",
        "TollOffsets.java",
        "Toll.slotwise.json",
        "RoadReader.java",
        "RoadWriter.java",
        "RoadOffsets.java",
        "WeighingReader.java",
        "WeighingWriter.java",
        "LedgerReader.java",
        "LedgerWriter.java",
        "LedgerOffsets.java",
        "Ledger_LineReader.java"
      })
  void outputIsAsReviewed(String name) throws IOException {
    String generated = Build.generated(compilation, "golden/" + name);
    Path reviewed = GOLDEN.resolve(name + ".txt");
    if (Boolean.getBoolean("golden.update")) {
      Files.writeString(reviewed, generated);
    }
    assertWithMessage(name).that(generated).isEqualTo(Files.readString(reviewed));
  }
}
