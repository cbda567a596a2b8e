package dev.slotwise.generated;

import static com.google.common.truth.Truth.assertThat;
import static org.junit.jupiter.api.Assertions.assertThrows;

import dev.slotwise.Layout;
import java.io.IOException;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The assertions that still stand when the processor has had its say: in javac, and on loading. */
class OffsetAssertionsTest {
  @TempDir Path folder;

  @Test
  void javacAloneRejectsAnOffsetThatDrifted() throws IOException {
    Path build =
        compile(
            "release",
            cellOf(2),
            "@Layout(size = 3) interface Row { @Slot(offset = 0, size = 2) Cell cell(); @Slot(offset = 2, size = 1) byte tail(); }");
    Path offsets = build.resolve("RowOffsets.java");
    Files.writeString(
        offsets, Files.readString(offsets).replace("TAIL_OFFSET = 2", "TAIL_OFFSET = 1"));

    JdkTool.Result javac =
        JdkTool.run("javac", List.of("-proc:none", "-cp", build.toString(), offsets.toString()));

    assertThat(javac.exitCode()).isEqualTo(1);
    assertThat(javac.output()).contains("cellEndsAtTail");
  }

  @Test
  void readerRefusesToLoadBesideANestedBindingOfAnotherSize() throws IOException {
    Path older =
        compile(
            "older",
            cellOf(2),
            "@Layout(size = 2) interface Row { @Slot(offset = 0, size = 2) Cell cell(); }");
    Path newer = compile("newer", cellOf(3));
    URL[] mixed = {newer.toUri().toURL(), older.toUri().toURL()};

    try (URLClassLoader loader = new URLClassLoader(mixed, null)) {
      assertThat(assertThrows(LinkageError.class, () -> Class.forName("RowReader", true, loader)))
          .hasMessageThat()
          .startsWith("Row was built for Cell of 2 bytes, but here it has 3");
    }
  }

  private static String cellOf(int size) {
    return "@Layout(size = " + size + ", partial = true) interface Cell {}";
  }

  private Path compile(String name, String... layouts) throws IOException {
    Path build = Files.createDirectory(folder.resolve(name));
    Path source =
        Files.writeString(
            build.resolve("Layouts.java"), "import dev.slotwise.*;\n" + String.join("\n", layouts));
    JdkTool.outputOf(
        "javac",
        List.of(
            "-cp",
            JdkTool.locationOf(Layout.class),
            "-processorpath",
            System.getProperty("java.class.path"),
            "-d",
            build.toString(),
            source.toString()));
    return build;
  }
}
