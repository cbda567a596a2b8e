package dev.slotwise.random;

import static com.google.common.truth.Truth.assertThat;
import static com.google.common.truth.Truth.assertWithMessage;

import dev.slotwise.caesar2.save.GameState;
import dev.slotwise.caesar2.save.RegionCell;
import dev.slotwise.caesar2.save.SaveGame;
import dev.slotwise.convert.doc.Javadoc;
import dev.slotwise.convert.source.JavaPrinter;
import dev.slotwise.processor.SlotwiseProcessor;
import dev.slotwise.random.parts.Family;
import dev.slotwise.schema.Layout;
import dev.slotwise.schema.QualifiedName;
import dev.slotwise.schema.json.SchemaReader;
import dev.slotwise.schema.json.SchemaWriter;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.LongFunction;
import java.util.function.UnaryOperator;
import java.util.regex.Pattern;
import java.util.stream.LongStream;
import javax.tools.ToolProvider;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** A layout that is printed as Java and compiled has the same schema. */
class PrintedSourceTest {
  /** A refinement whose parent is not printed with it comes back standing alone. */
  private static final Pattern PARENTS = Pattern.compile("\"refines\": \\[[^]]*]");

  @TempDir Path folder;

  @Test
  void randomLayoutsComeBack() throws IOException {
    assertDrawnComeBack(Drawing::of, 15);
  }

  @Test
  void randomLayoutsWithPartsComeBack() throws IOException {
    assertDrawnComeBack(Family::new, 4);
  }

  @Test
  void caesarSaveComesBackWithItsJavadoc() throws IOException {
    assertComeBack(List.of(SchemaReader.ofClass(SaveGame.class)), List.of());
  }

  @Test
  void refinementComesBackBesideItsParent() throws IOException {
    Layout mine =
        compile(
            Map.of(
                QualifiedName.of("mod", "Mine"),
                """
                package mod;
                import dev.slotwise.*;
                import dev.slotwise.caesar2.save.*;
                @Layout(size = 221_745) public interface Mine extends GameState {
                  @Layout(size = 8) interface Cell extends RegionCell { @Slot(offset = 5, size = 1) boolean explored(); }
                  @Override Cell regionMap(int y, int x);
                }
                """),
            QualifiedName.of("mod", "Mine"));

    assertComeBack(
        List.of(mine),
        List.of(SchemaReader.ofClass(GameState.class), SchemaReader.ofClass(RegionCell.class)));
  }

  @Test
  void typesNamedLikeOursOrTheJdksComeBack() throws IOException {
    QualifiedName name = QualifiedName.of("", "Slot");
    Layout awkward =
        compile(
            Map.of(
                name,
                """
                @dev.slotwise.Layout(size = 6) @dev.slotwise.Magic(offset = 4, text = "\\"\\\\")
                public interface Slot {
                  enum Optional { @dev.slotwise.Code(1) A }
                  record String(java.lang.String text) {}
                  @dev.slotwise.Layout(size = 1, partial = true) interface Layout {}
                  /** A path, C:\\\\users, and
                   * * a star. */
                  @dev.slotwise.Slot(offset = 0, size = 1) java.util.Optional<Optional> a();
                  @dev.slotwise.Slot(offset = 1, size = 2) @dev.slotwise.Text(charset = "UTF-8") String b();
                  @dev.slotwise.Slot(offset = 3, size = 1) Layout größe();
                }
                """),
            name);

    assertComeBack(List.of(awkward), List.of());
  }

  @Test
  void javadocCannotBecomeCode() throws IOException {
    QualifiedName name = QualifiedName.of("p", "Note");
    Layout note =
        Layout.builder(name, 1).partial(true).doc("a */ class X {} /* \\u002a/ C:\\users").build();

    assertThat(Javadoc.summary(compile(JavaPrinter.print(note), name).doc()))
        .isEqualTo("a */ class X {} /* \\u002a/ C:\\users");
  }

  private void assertDrawnComeBack(LongFunction<Drawn> drawer, int usually) throws IOException {
    long first = Long.getLong("seed", 1);
    List<Drawn> drawings =
        LongStream.range(first, first + Integer.getInteger("layouts", usually))
            .mapToObj(drawer)
            .toList();
    List<Layout> layouts = new ArrayList<>();
    try (CompiledDrawings compiled = CompiledDrawings.schemasOf(drawings, folder)) {
      for (Drawn drawing : drawings) {
        layouts.add(SchemaReader.read(compiled.schemaOf(drawing)));
      }
    }
    assertComeBack(layouts, List.of(), json -> PARENTS.matcher(json).replaceAll(""));
  }

  private void assertComeBack(List<Layout> layouts, List<Layout> compiled) throws IOException {
    assertComeBack(layouts, compiled, json -> json);
  }

  private void assertComeBack(
      List<Layout> layouts, List<Layout> compiled, UnaryOperator<String> compared)
      throws IOException {
    Map<QualifiedName, String> files = new HashMap<>();
    layouts.forEach(layout -> files.putAll(JavaPrinter.print(layout, compiled)));
    Path classes = process(files);
    for (Layout layout : layouts) {
      assertThat(compared.apply(Files.readString(schemaIn(classes, layout.name()))))
          .isEqualTo(compared.apply(SchemaWriter.toJson(layout)));
    }
  }

  private Layout compile(Map<QualifiedName, String> files, QualifiedName root) throws IOException {
    return SchemaReader.read(schemaIn(process(files), root));
  }

  private Path process(Map<QualifiedName, String> files) throws IOException {
    Path out = Files.createTempDirectory(folder, "printed");
    List<String> arguments =
        new ArrayList<>(
            List.of(
                "-proc:only",
                "-encoding",
                "UTF-8",
                "-d",
                out.toString(),
                "-processor",
                SlotwiseProcessor.class.getName()));
    for (Map.Entry<QualifiedName, String> file : files.entrySet()) {
      arguments.add(
          Files.writeString(out.resolve(file.getKey().simpleName() + ".java"), file.getValue())
              .toString());
    }
    ByteArrayOutputStream messages = new ByteArrayOutputStream();
    int status =
        ToolProvider.getSystemJavaCompiler()
            .run(null, messages, messages, arguments.toArray(String[]::new));
    assertWithMessage("%s", messages).that(status).isEqualTo(0);
    return out;
  }

  private static Path schemaIn(Path classes, QualifiedName layout) {
    return classes.resolve(layout.packageName().replace('.', '/')).resolve(layout.schemaFileName());
  }
}
