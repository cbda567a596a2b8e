package dev.slotwise.processor;

import static com.google.common.truth.Truth.assertThat;

import com.google.testing.compile.Compilation;
import com.google.testing.compile.Compiler;
import dev.slotwise.processor.testing.Build;
import dev.slotwise.schema.Endian;
import dev.slotwise.schema.Layout;
import dev.slotwise.schema.Slot;
import dev.slotwise.schema.json.SchemaReader;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.jar.JarEntry;
import java.util.jar.JarOutputStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Layouts that come from a jar, where there is no source to read. */
class CompiledLayoutsTest {
  private static final String CELL =
      """
      package lib; import dev.slotwise.*;
      /** One square of land. */
      @Layout(size = 4, order = Endian.BIG_ENDIAN) @Gap(offset = 3, size = 1)
      public interface Cell extends Planted {
        /** Water at each corner. */
        @Slot(offset = 1, size = 2) @Count(2) byte water(int corner);
      }
      """;
  private static final String PLANTED =
      """
      package lib; import dev.slotwise.*;
      public interface Planted {
        /** What grows. */
        @Slot(offset = 0, size = 1) Crop crop();
      }
      """;
  private static final String CROP =
      "package lib; public enum Crop { /** For bread. */ @dev.slotwise.Code(1) WHEAT }";
  private static final String FARM =
      "@Layout(size = 4) interface Farm { @Slot(offset = 0, size = 4) lib.Cell cell(); }";

  @TempDir Path folder;

  @Test
  void nestedLayoutKeepsItsJavadocAndIndexNames() throws IOException {
    Compilation farm = Build.javacWith(jarOf(library())).compile(Build.source(FARM));

    String schema = Build.generated(farm, "p/Farm.slotwise.json");
    for (String prose :
        List.of(
            "One square of land.",
            "Water at each corner.",
            "What grows.",
            "For bread.",
            "\"corner\"")) {
      assertThat(schema).contains(prose);
    }
  }

  @Test
  void refinementKeepsThemToo() throws IOException {
    Compilation mine =
        Build.javacWith(jarOf(library()))
            .compile(
                Build.source(
                    "@Layout(size = 4) interface Mine extends lib.Cell { @Slot(offset = 3, size = 1) boolean explored(); }"));

    assertThat(mine.diagnostics()).isEmpty();
    assertThat(Build.generated(mine, "p/MineReader.java"))
        .contains("public byte water(int corner)");
    Layout schema = SchemaReader.fromJson(Build.generated(mine, "p/Mine.slotwise.json"));
    assertThat(schema.slots().stream().map(Slot::name).toList())
        .containsExactly("crop", "water", "explored")
        .inOrder();
    assertThat(schema.slots().get(0).doc()).isEqualTo("What grows.");
    assertThat(schema.order()).hasValue(Endian.BIG_ENDIAN);
    assertThat(schema.gaps()).isEmpty();
  }

  @Test
  void bindingsNeedNoSchemaInTheJar() throws IOException {
    Path classes = library();
    Files.delete(classes.resolve("lib/Cell.slotwise.json"));

    Compilation farm = Build.javacWith(classes).compile(Build.source(FARM));

    assertThat(farm.diagnostics()).isEmpty();
    assertThat(Build.generated(farm, "p/Farm.slotwise.json")).contains("\"index\"");
  }

  @Test
  void layoutCompiledWithoutTheProcessorIsOneError() throws IOException {
    Compilation bare =
        Compiler.javac()
            .withOptions("-proc:none")
            .compile(Build.source(CELL), Build.source(PLANTED), Build.source(CROP));

    String message =
        Build.assertErrors(Build.javacWith(Build.save(bare, folder)), FARM + " // <- unresolved");

    assertThat(message).contains("lib.Cell is not part of this compilation, and has no bindings");
  }

  @Test
  void classMissingBehindAJarIsNamed() throws IOException {
    Path classes = library();
    Files.delete(classes.resolve("lib/Crop.class"));

    String message = Build.assertErrors(Build.javacWith(classes), FARM + " // <- unresolved");

    assertThat(message).contains("lib.Planted needs lib.Crop, which cannot be found.");
  }

  @Test
  void mistakeAmongInheritedSlotsIsOnTheLayoutInSource() throws IOException {
    String message =
        Build.assertErrors(
            Build.javacWith(library()),
            "@Layout(size = 3) @Gap(offset = 2, size = 1) interface Plot extends lib.Planted {} // <- hole");

    assertThat(message).contains("after crop (0)");
  }

  private Path library() throws IOException {
    return Build.save(Build.assertClean(CELL, PLANTED, CROP), folder.resolve("classes"));
  }

  private Path jarOf(Path classes) throws IOException {
    Path jar = folder.resolve("lib.jar");
    try (JarOutputStream out = new JarOutputStream(Files.newOutputStream(jar));
        Stream<Path> files = Files.list(classes.resolve("lib"))) {
      for (Path file : files.toList()) {
        out.putNextEntry(new JarEntry("lib/" + file.getFileName()));
        Files.copy(file, out);
      }
    }
    return jar;
  }
}
