package example.tools;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;

/** The manual shows only what the downstream builds run. */
class ManualTest {
  private static final Path DOCS = Installed.CHECKOUT.resolve("docs");
  private static final Path BUILDS = Installed.CHECKOUT.resolve("generated-tests/src/it");
  private static final Pattern BLOCK = Pattern.compile("(?s)```\\w*\n(.*?)```");
  private static final Pattern PROCESSOR_PATH =
      Pattern.compile("-processorpath |<annotationProcessorPaths>|annotationProcessor\\(");

  @Test
  void everySnippetOfBuildToolsIsPartOfADownstreamBuild() throws IOException {
    List<String> builds = new ArrayList<>();
    for (Path file : TollProject.filesIn(BUILDS)) {
      builds.add(
          essenceOf(Files.readString(file))
              .replace("@project.version@", Installed.VERSION)
              .replace("@ecj.version@", System.getProperty("ecj.version")));
    }
    List<String> snippets = snippetsIn(DOCS.resolve("build-tools.md"));

    assertFalse(snippets.isEmpty());
    assertEquals(
        List.of(),
        snippets.stream()
            .filter(snippet -> builds.stream().noneMatch(text -> text.contains(essenceOf(snippet))))
            .toList());
  }

  @Test
  void everySnippetThatNamesTheProcessorPutsItOnTheProcessorPath() throws IOException {
    List<String> snippets = new ArrayList<>(snippetsIn(Installed.CHECKOUT.resolve("README.md")));
    for (Path page : TollProject.filesIn(DOCS)) {
      if (page.toString().endsWith(".md")) {
        snippets.addAll(snippetsIn(page));
      }
    }
    snippets.removeIf(snippet -> !snippet.contains("slotwise-processor"));

    assertFalse(snippets.isEmpty());
    snippets.forEach(snippet -> assertTrue(PROCESSOR_PATH.matcher(snippet).find(), snippet));
  }

  private static List<String> snippetsIn(Path page) throws IOException {
    return BLOCK.matcher(Files.readString(page)).results().map(block -> block.group(1)).toList();
  }

  private static String essenceOf(String text) {
    return text.replaceAll("<!--.*?-->|\\s", "");
  }
}
