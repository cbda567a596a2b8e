package dev.slotwise.processor.toolchain;

import static com.google.common.truth.Truth.assertThat;

import dev.slotwise.processor.toolchain.Project.Outcome;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Turkish has other capitals for i, and Persian other digits. */
class EnvironmentsTest {
  @TempDir static Path folder;
  private static Project project;
  private static Outcome american;

  /** Sound layouts get their bindings beside broken ones, so one run shows files and errors. */
  @BeforeAll
  static void compileInAmerica() throws IOException, InterruptedException {
    Project rich = RichLayouts.in(folder);
    List<Path> broken = Project.of(folder, BrokenLayouts.SOURCES).sources();
    project =
        new Project(
            folder, Stream.concat(rich.sources().stream(), broken.stream()).toList(), rich.jars());
    american =
        compileWith("user.language=en user.country=US user.timezone=UTC file.encoding=UTF-8");
  }

  @Test
  void theRunThatOthersAreComparedWithHasBindingsAndErrors() throws IOException {
    assertThat(american.text("p/MineOffsets.java")).contains("IDLE_MINERS_OFFSET = 8;");
    assertThat(american.text("p/Mine.slotwise.json")).contains("<b>İstanbul</b>'s, or 鉱山 ⛏ 𝔐.");
    assertThat(BrokenLayouts.diagnosticsIn(american.exit().log()))
        .containsExactlyElementsIn(BrokenLayouts.marksIn(project));
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "user.language=tr user.country=TR user.timezone=Pacific/Kiritimati file.encoding=ISO-8859-9",
        "user.language=fa user.country=IR user.timezone=Asia/Tehran file.encoding=US-ASCII"
      })
  void sourcesSchemasAndErrorsAreTheSameBytesElsewhere(String properties)
      throws IOException, InterruptedException {
    Outcome elsewhere = compileWith(properties);

    elsewhere.assertSameFilesAs(american);
    assertThat(elsewhere.exit()).isEqualTo(american.exit());
  }

  private static Outcome compileWith(String properties) throws IOException, InterruptedException {
    return project.compile(Tool.javacWith(List.of(properties.split(" "))));
  }
}
