package dev.slotwise.generated;

import static com.google.common.truth.Truth.assertThat;

import dev.slotwise.caesar2.save.SaveGameReader;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Reads all the source that was generated for the Caesar II model. */
class ModelSourcesTest {
  private static final List<String> LINES = new ArrayList<>();

  /** Without the bindings of layouts with parts, which have loops and expressions of their own. */
  private static final List<String> OF_FIXED_LAYOUTS = new ArrayList<>();

  @BeforeAll
  static void readSources() throws IOException {
    Path model = Path.of(JdkTool.locationOf(SaveGameReader.class));
    try (Stream<Path> files = Files.walk(model.resolveSibling("generated-sources"))) {
      for (Path file : files.filter(path -> path.toString().endsWith(".java")).toList()) {
        LINES.addAll(Files.readAllLines(file));
        Path reader =
            Path.of(file.toString().replaceFirst("(Writer|Offsets)\\.java$", "Reader.java"));
        if (!Files.readString(reader).contains("final int fileStart;")) {
          OF_FIXED_LAYOUTS.addAll(Files.readAllLines(file));
        }
      }
    }
    assertThat(OF_FIXED_LAYOUTS).contains("public class SaveGameReader implements SaveGame {");
  }

  @Test
  void fixedLayoutsTakeAtMost42272Lines() {
    assertThat(OF_FIXED_LAYOUTS.size()).isAtMost(42_272);
  }

  @Test
  void allLayoutsTakeAtMost47585Lines() {
    assertThat(LINES.size()).isAtMost(47_585);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {".{101}", "\\+ 0\\b", "import java\\.lang\\.[A-Z]", "\"all\"", "return true;"})
  void noLineHasAWart(String wart) {
    assertThat(LINES.stream().filter(Pattern.compile(wart).asPredicate()).toList()).isEmpty();
  }
}
