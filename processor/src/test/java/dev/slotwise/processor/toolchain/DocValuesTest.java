package dev.slotwise.processor.toolchain;

import static com.google.common.truth.Truth.assertThat;

import dev.slotwise.processor.toolchain.Project.Outcome;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class DocValuesTest {
  private static final List<String> SOURCES =
      List.of(
          "interface Limits { int MAX = 1; long WIDE = 5; int DEPTH = 9; }",
          """
          /** Own {@value #MAX}, inherited {@value #WIDE}, bare {@value MAX}. */
          @Layout(size = 3)
          interface Oven extends Limits {
            int MAX = 10 * 12;
            double RATE = 2;
            char UNIT = 67;
            boolean HOT = true;
            String TAG = "<b>";
            /** Kinds {@value #RATE} {@value #UNIT} {@value #HOT} {@value %04x #MAX} {@value #TAG}. */
            @Slot(offset = 0, size = 1) byte heat();
            /** Types {@value Limits#MAX} {@value Byte#MAX_VALUE} {@value java.lang.Long#SIZE}. */
            @Slot(offset = 1, size = 1) byte timer();
            /** Unknown {@value #NONE} {@value None#MAX}. */
            @Slot(offset = 2, size = 1) Mode mode();
            enum Mode {
              /** Outer {@value #DEPTH}, nested {@value Mode#STEP}. */
              @Code(0) OFF;
              static final int STEP = 3;
            }
          }
          """);

  @Test
  void theSchemaHoldsTheValuesUnderBothCompilers(@TempDir Path folder)
      throws IOException, InterruptedException {
    Project project = Project.of(folder, SOURCES);

    Outcome javac = project.compile(Tool.JAVAC);

    javac.assertClean();
    for (String doc :
        List.of(
            "Own 120, inherited 5, bare 120.",
            "Kinds 2.0 'C' true 0078 \\\"&#60;b&#62;\\\".",
            "Types 1 127 64.",
            "Unknown {@value #NONE} {@value None#MAX}.",
            "Outer 9, nested 3.")) {
      assertThat(javac.text("p/Oven.slotwise.json")).contains(doc);
    }
    project.compile(Tool.ECJ, "-warn:-unusedImport").assertSameFilesAs(javac);
  }
}
