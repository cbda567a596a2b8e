package dev.slotwise.processor.toolchain;

import static com.google.common.truth.Truth.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class LintsTest {
  @TempDir Path folder;

  @Test
  void dollarsAndImportedLinksInJavadocPassEveryLint() throws IOException, InterruptedException {
    Project.Outcome outcome =
        RichLayouts.in(folder)
            .compile(Tool.JAVAC, "-Xlint:all", "-Werror", "-Xdoclint:all,-missing");

    outcome.assertClean();
    assertThat(outcome.text("p/Mine.slotwise.json"))
        .contains("Costs $5, or $L. See {@link Price}.");
  }

  /** The layouts leave out {@code @return}, so only the warnings in generated files count. */
  @Test
  void generatedApiLacksNoJavadoc() throws IOException, InterruptedException {
    Tool.Exit exit =
        RichLayouts.in(folder)
            .compile(Tool.JAVAC, "-Xdoclint:all/protected", "-Xmaxwarns", "10000")
            .exit();

    List<String> warnings = BrokenLayouts.diagnosticsIn(exit.log());
    assertThat(exit.succeeded()).isTrue();
    assertThat(warnings).contains("MySeam.java:6 no @return");
    assertThat(
            warnings.stream()
                .filter(warning -> !warning.matches("(Mine|MySeam)\\.java.*"))
                .toList())
        .isEmpty();
  }
}
