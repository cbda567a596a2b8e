package dev.slotwise.processor.toolchain;

import static com.google.common.truth.Truth.assertThat;

import com.google.testing.compile.Compiler;
import dev.slotwise.processor.testing.Build;
import dev.slotwise.processor.toolchain.Project.Outcome;
import java.io.IOException;
import java.io.StringWriter;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import javax.tools.JavaCompiler;
import javax.tools.StandardJavaFileManager;
import javax.tools.ToolProvider;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Gradle's contract for an isolating processor, which is also a build without javac's trees. */
class IsolatingTest {
  private final RecordingProcessor recorder = new RecordingProcessor();

  @TempDir Path folder;

  @Test
  void everyOutputHasItsLayoutAsItsOnlyOrigin() throws IOException, InterruptedException {
    Project project = RichLayouts.in(folder);
    Map<String, List<String>> expected = new HashMap<>();
    for (String layout :
        List.of("Mine", "Mine.Shaft$Head", "MySeam", "Estate", "Assay", "Assay.Stamp")) {
      String stem = layout.replace('.', '_');
      for (String output : List.of("p.%sReader", "p.%sWriter", "p.%sOffsets", "%s.slotwise.json")) {
        expected.put(output.formatted(stem), List.of("p." + layout));
      }
    }

    compileWrapped(project).assertClean();

    assertThat(recorder.origins()).containsExactlyEntriesIn(expected);
  }

  @Test
  void standInsAndRequestsForARoundHaveOneOriginToo() {
    wrapped()
        .compile(
            Build.source(
                "@Layout(size = 1) interface Pit { @Slot(offset = 0, size = 1) Missing ore(); }"));

    assertThat(recorder.origins().keySet()).containsAtLeast("p.PitReader", "p.PitReader_Wait1");
    assertThat(recorder.origins().values().stream().distinct().toList())
        .containsExactly(List.of("p.Pit"));
  }

  @Test
  void outputIsTheSameWithoutTrees() throws IOException, InterruptedException {
    Project project = RichLayouts.in(folder);

    compileWrapped(project).assertSameFilesAs(project.compile(Tool.JAVAC, "-proc:only"));
  }

  @Test
  void errorsKeepTheirLinesWithoutTrees() {
    Build.assertErrors(wrapped(), BrokenLayouts.SOURCES.toArray(String[]::new));
  }

  @Test
  void mistakeInARepeatedAnnotationFallsBackToItsInterface() {
    String message =
        Build.assertErrors(
            wrapped(),
            """
            @Layout(size = 4)
            @Gap(offset = 0, size = 2)
            @Gap(offset = 2, size = 2)
            interface Adit { // <- overlap
              @Slot(offset = 3, size = 1) byte props();
            }
            """);

    assertThat(message).contains("(2..3)");
  }

  @Test
  void signExtendedMaskIsRefusedAndARunIsNot() {
    String message =
        Build.assertErrors(
            wrapped(),
            """
        @Layout(size = 16, order = LITTLE_ENDIAN)
        interface Entry {
          @Slot(offset = 0, size = 8) @Bits(0x8000_0000) boolean top(); // <- mask
          @Slot(offset = 8, size = 8) @Bits(from = 12, count = 52) long page();
        }
        """);

    assertThat(message).contains("Write @Bits(from = 31, count = 1)");
  }

  private Compiler wrapped() {
    return Compiler.javac().withProcessors(recorder);
  }

  private Outcome compileWrapped(Project project) throws IOException, InterruptedException {
    return project.compile(
        arguments -> {
          JavaCompiler javac = ToolProvider.getSystemJavaCompiler();
          List<String> options = arguments.subList(0, arguments.size() - project.sources().size());
          StringWriter log = new StringWriter();
          try (StandardJavaFileManager files = javac.getStandardFileManager(null, null, null)) {
            JavaCompiler.CompilationTask task =
                javac.getTask(
                    log,
                    files,
                    null,
                    options,
                    null,
                    files.getJavaFileObjectsFromPaths(project.sources()));
            task.setProcessors(List.of(recorder));
            return new Tool.Exit(task.call(), log.toString());
          }
        });
  }
}
