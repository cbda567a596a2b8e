package dev.slotwise.manual;

import static com.google.common.truth.Truth.assertThat;

import java.io.IOException;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class ManualTest {
  private static final Path ROOT = Path.of("..");
  private static final Pattern LINK = Pattern.compile("\\]\\((?!https?:)([^)#]*)(?:#([^)]+))?\\)");

  @TempDir Path folder;

  @ParameterizedTest
  @ValueSource(
      strings = {
        "README.md",
        "docs/language.md",
        "docs/values.md",
        "docs/expressions.md",
        "docs/parts.md",
        "docs/generated-code.md",
        "docs/caesar2.md",
        "docs/find.md",
        "docs/infer.md",
        "docs/inspect.md"
      })
  void examplesCompileAndTheirAssertionsHold(String page) throws Exception {
    Examples examples = Examples.on(Files.readString(ROOT.resolve(page)));

    assertThat(examples.statements()).isNotEmpty();
    assertThat(examples.compile(folder)).isEmpty();
    try (URLClassLoader loader =
        new URLClassLoader(new URL[] {folder.toUri().toURL()}, getClass().getClassLoader())) {
      loader.setDefaultAssertionStatus(true);
      for (int i = 0; i < examples.statements().size(); i++) {
        if (examples.statements().get(i).contains("assert ")) {
          loader.loadClass("manual.Statements").getMethod("block" + i).invoke(null);
        }
      }
    }
  }

  @Test
  void readmeShowsTheRealError() throws IOException {
    String readme = Files.readString(ROOT.resolve("README.md"));

    List<String> errors =
        Examples.on(readme.replace("offset = 4, size = 2", "offset = 4, size = 3")).compile(folder);

    assertThat(errors).hasSize(1);
    assertThat(readme).contains(errors.get(0));
  }

  @Test
  void everyLinkLeadsSomewhere() throws IOException {
    List<String> broken = new ArrayList<>();
    try (Stream<Path> docs = Files.list(ROOT.resolve("docs"))) {
      for (Path page :
          Stream.concat(
                  Stream.of(ROOT.resolve("README.md")),
                  docs.filter(file -> file.toString().endsWith(".md")))
              .toList()) {
        for (Matcher link = LINK.matcher(Files.readString(page)); link.find(); ) {
          Path target = link.group(1).isEmpty() ? page : page.resolveSibling(link.group(1));
          if (!Files.exists(target)
              || (link.group(2) != null && !anchorsOf(target).contains(link.group(2)))) {
            broken.add(page + " " + link.group());
          }
        }
      }
    }
    assertThat(broken).isEmpty();
  }

  private static List<String> anchorsOf(Path page) throws IOException {
    return Files.readAllLines(page).stream()
        .filter(line -> line.startsWith("#"))
        .map(
            line ->
                line.replaceFirst("#+ ", "")
                    .toLowerCase(Locale.ROOT)
                    .replaceAll("[^\\w -]", "")
                    .replace(' ', '-'))
        .toList();
  }
}
