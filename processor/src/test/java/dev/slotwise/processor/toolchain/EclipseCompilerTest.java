package dev.slotwise.processor.toolchain;

import static com.google.common.truth.Truth.assertThat;
import static com.google.common.truth.Truth.assertWithMessage;

import dev.slotwise.processor.toolchain.Project.Outcome;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.Pattern;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class EclipseCompilerTest {
  @TempDir static Path folder;
  private static Outcome javac;
  private static Outcome ecj;

  @BeforeAll
  static void compileWithBoth() throws IOException, InterruptedException {
    Project project = RichLayouts.in(folder);
    javac = project.compile(Tool.JAVAC);
    ecj = project.compile(Tool.ECJ);
  }

  @Test
  void generatesTheSameBytesAsJavac() {
    javac.assertClean();
    ecj.assertSameFilesAs(javac);
  }

  @Test
  void findsNothingToWarnOfInGeneratedCode() {
    ecj.assertClean();
  }

  @Test
  void slotsAreSortedByOffsetMaskAndNameUnderBothCompilers() {
    for (Outcome outcome : List.of(javac, ecj)) {
      assertThat(offsetConstants(outcome.text("p/MySeamOffsets.java")))
          .containsExactly("ORE", "WATER", "SURVEYED", "VENTED", "PROPS")
          .inOrder();
      assertThat(offsetConstants(outcome.text("p/MineOffsets.java")))
          .containsAtLeast(
              "LICENCE",
              "TERM",
              "IDLE_MINERS",
              "ALL_AS_FLOAT",
              "ALL_FLAGS",
              "MOOD",
              "FLOODED",
              "FEE$")
          .inOrder();
    }
  }

  @Test
  void eachMistakeIsOneErrorOnItsLine() throws IOException, InterruptedException {
    assertReportsTheMarks(BrokenLayouts.SOURCES);
  }

  @Test
  void mistakeInTheThirdGapIsOnThatLine() throws IOException, InterruptedException {
    assertReportsTheMarks(
        List.of(
            """
            @Layout(size = 4)
            @Gap(offset = 0, size = 1)
            @Gap(offset = 1, size = 1)
            @Gap(offset = 2, size = 2) // <- overlap
            interface Adit { @Slot(offset = 3, size = 1) byte props(); }
            """));
  }

  @Test
  void mistakeInAnEnumConstantIsOnItsEnum() throws IOException, InterruptedException {
    assertReportsTheMarks(
        List.of(
            """
            @Layout(size = 1)
            interface Kiln {
              @Slot(offset = 0, size = 1) Fuel fuel();
              enum Fuel { // <- code
                @Code(1) PINE,
                @Code(1) OLIVE
              }
            }
            """));
  }

  @Test
  void typeThatNeverAppearsIsOneError() throws IOException, InterruptedException {
    Project project =
        Project.of(
            folder,
            List.of("@Layout(size = 1) interface Pit { @Slot(offset = 0, size = 1) Ore ore(); }"));

    Tool.Exit exit = project.compile(Tool.ECJ, "-warn:-unusedImport").exit();

    assertThat(BrokenLayouts.diagnosticsIn(exit.log()))
        .containsExactly("Pit.java:1 Ore cannot be resolved to a type");
  }

  @Test
  void codeThatUsesABrokenLayoutAddsNoErrors() throws IOException, InterruptedException {
    assertReportsTheMarks(
        List.of(
            BrokenLayouts.SOURCES.get(0),
            """
            class Payroll {
              long pay(byte[] bytes) {
                PitWriter pit = PitWriter.wrap(bytes).setWages((short) 3);
                Pit view = PitReader.wrap(pit.toByteArray(), PitOffsets.WAGES_OFFSET);
                return view.idleMiners() * pit.wages();
              }
            }
            """));
  }

  private static void assertReportsTheMarks(List<String> sources)
      throws IOException, InterruptedException {
    Project project = Project.of(folder, sources);

    Tool.Exit exit = project.compile(Tool.ECJ, "-warn:-unusedImport").exit();

    assertWithMessage("%s", exit.log())
        .that(BrokenLayouts.diagnosticsIn(exit.log()))
        .containsExactlyElementsIn(BrokenLayouts.marksIn(project));
    assertThat(exit.succeeded()).isFalse();
  }

  private static List<String> offsetConstants(String source) {
    return Pattern.compile("int (\\S+)_OFFSET =")
        .matcher(source)
        .results()
        .map(constant -> constant.group(1))
        .toList();
  }
}
