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

  @BeforeAll
  static void readSources() throws IOException {
    Path model = Path.of(JdkTool.locationOf(SaveGameReader.class));
    try (Stream<Path> files = Files.walk(model.resolveSibling("generated-sources"))) {
      for (Path file : files.filter(path -> path.toString().endsWith(".java")).toList()) {
        LINES.addAll(Files.readAllLines(file));
      }
    }
    assertThat(LINES).contains("public class SaveGameReader implements SaveGame {");
  }

  @Test
  void theyTakeAtMost46087Lines() {
    assertThat(LINES.size()).isAtMost(46_087);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {".{101}", "\\+ 0\\b", "import java\\.lang\\.[A-Z]", "\"all\"", "return true;"})
  void noLineHasAWart(String wart) {
    assertThat(LINES.stream().filter(Pattern.compile(wart).asPredicate()).toList()).isEmpty();
  }
}
