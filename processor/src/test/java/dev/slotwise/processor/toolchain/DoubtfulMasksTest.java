package dev.slotwise.processor.toolchain;

import static com.google.common.truth.Truth.assertThat;

import com.google.testing.compile.Compiler;
import dev.slotwise.processor.SlotwiseProcessor;
import dev.slotwise.processor.testing.Build;
import dev.slotwise.processor.toolchain.Project.Outcome;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** A mask that Java may have extended from a negative int builds only where that is ruled out. */
class DoubtfulMasksTest {
  private static final String FLAGS =
      """
      @Layout(size = 8, order = LITTLE_ENDIAN)
      public interface Flags {
        @Slot(offset = 0, size = 8) @Bits(%s) long flag(); // <- mask
      }
      """;
  private static final String ADVICE =
      "Write @Bits(from = 31, count = 1) if it ends with bit 31, or @Bits(from = 31, count = 33) if it ends with bit 63.";

  @TempDir Path folder;

  @Test
  void refusedWithTreesHidden() {
    Compiler gradle = Compiler.javac().withProcessors(new RecordingProcessor());

    assertThat(Build.assertErrors(gradle, FLAGS.formatted("0x8000_0000"))).contains(ADVICE);
  }

  @Test
  void refusedByEcj() throws IOException, InterruptedException {
    Outcome outcome = project(FLAGS.formatted("0x8000_0000")).compile(Tool.ECJ);

    assertThat(outcome.exit().succeeded()).isFalse();
    assertThat(outcome.exit().log()).contains(ADVICE);
    assertThat(outcome.generated()).doesNotContainKey("p/Flags.slotwise.json");
  }

  @Test
  void runBuildsAlikeUnderEcj() throws IOException, InterruptedException {
    Outcome outcome =
        project(FLAGS.formatted("from = 31, count = 33")).compile(Tool.ECJ, "-warn:-unusedImport");

    outcome.assertClean();
    outcome.assertSameFilesAs(
        project(FLAGS.formatted("0xFFFF_FFFF_8000_0000L")).compile(Tool.JAVAC));
  }

  @Test
  void refusedInAPlainInterfaceFromAJar() throws IOException, InterruptedException {
    Path jar =
        project(
                "public interface Plain { @Slot(offset = 0, size = 8) @Bits(0x8000_0000) long flag(); }")
            .jar();
    String user =
        "@Layout(size = 8, order = BIG_ENDIAN) interface Mine extends Plain {} // <- mask";

    assertThat(Build.assertErrors(Build.javacWith(jar), user)).contains(ADVICE);
  }

  @Test
  void layoutFromAJarWasCheckedWhenItWasBuilt() throws IOException, InterruptedException {
    Path jar = project(FLAGS.formatted("0xFFFF_FFFF_8000_0000L")).jar();

    project("@Layout(size = 8) interface Mine extends Flags {}", jar)
        .compile(Tool.ECJ, "-warn:-unusedImport")
        .assertClean();
  }

  @Test
  void codeThatJavaMadeNegativeIsRefusedInEightUnsignedBytes() {
    String source =
        """
        @Layout(size = 8, order = LITTLE_ENDIAN)
        interface Entry {
          enum Kind { @Code(0x8000_0000) HIGH }
          @Slot(offset = 0, size = 8) Kind kind(); // <- code
        }
        """;

    assertThat(Build.assertErrors(Compiler.javac().withProcessors(new SlotwiseProcessor()), source))
        .contains("If the code is the literal 0x80000000, add L to it");
  }

  private Project project(String source, Path... jars) throws IOException {
    return Project.of(folder, List.of(source), jars);
  }
}
