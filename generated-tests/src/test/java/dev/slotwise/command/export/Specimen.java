package dev.slotwise.command.export;

import static com.google.common.truth.Truth.assertThat;
import static com.google.common.truth.Truth.assertWithMessage;

import dev.slotwise.caesar2.save.SaveGame;
import dev.slotwise.caesar2.save.SaveGameOffsets;
import dev.slotwise.caesar2.save.SaveGameReader;
import dev.slotwise.cli.testing.Run;
import dev.slotwise.inspect.Document;
import dev.slotwise.processor.SlotwiseProcessor;
import dev.slotwise.random.CompiledDrawings;
import dev.slotwise.random.Drawing;
import dev.slotwise.schema.Layout;
import dev.slotwise.schema.json.SchemaReader;
import dev.slotwise.schema.json.SchemaWriter;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.lang.reflect.Method;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HexFormat;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.function.BiFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javax.tools.JavaCompiler;
import javax.tools.ToolProvider;

/**
 * A layout, one instance of it, and what the bindings read there.
 *
 * @param layoutOption the arguments that make the command take this layout
 */
record Specimen(
    String name, List<String> layoutOption, Layout layout, String hex, List<Probe> probes) {
  static final Path RESOURCES = Path.of("src/test/resources/dev/slotwise/command/export");
  private static final Path AWKWARD = Path.of("../convert/src/test/resources/Awkward.java.txt");

  /** Returns the save, a layout with awkward names and slots, and some random layouts. */
  static List<Specimen> all(Path folder) throws IOException, ReflectiveOperationException {
    // Noise gives every slot a telling value, and most enums an unknown code.
    byte[] noise = new byte[SaveGameOffsets.SIZE];
    new Random(1).nextBytes(noise);
    List<Specimen> all = new ArrayList<>();
    all.add(
        of("save", List.of(), SchemaReader.ofClass(SaveGame.class), SaveGameReader.class, noise));
    List<Drawing> drawings =
        IntStream.range(0, Integer.getInteger("export.drawings", 6)).mapToObj(Drawing::of).toList();
    compileAwkward(folder);
    try (CompiledDrawings compiled = CompiledDrawings.compile(drawings, folder);
        URLClassLoader loader = new URLClassLoader(new URL[] {folder.toUri().toURL()})) {
      all.add(
          of("awkward", folder.resolve("awkward/Awkward.slotwise.json"), loader, awkwardBytes()));
      for (Drawing drawing : drawings) {
        all.add(
            of(
                "seed" + drawing.seed(),
                compiled.schemaOf(drawing),
                loader,
                drawing.sampleBytes(1)));
      }
    }
    return all;
  }

  /**
   * Returns a whole file, with what {@code inspect} reads there. Its schema goes into the folder.
   */
  static Specimen inspected(String name, Layout layout, byte[] bytes, Path folder)
      throws IOException {
    Path schema =
        Files.writeString(folder.resolve(name + ".slotwise.json"), SchemaWriter.toJson(layout));
    return new Specimen(
        name,
        List.of("--layout", schema.toString()),
        layout,
        HexFormat.of().formatHex(bytes),
        InspectedProbes.of(Document.wrap(layout, ByteBuffer.wrap(bytes))));
  }

  private static void compileAwkward(Path folder) throws IOException {
    Path source = Files.copy(AWKWARD, folder.resolve("Awkward.java"));
    javac(
        "-d",
        folder.toString(),
        "-processor",
        SlotwiseProcessor.class.getName(),
        source.toString());
  }

  static void javac(String... arguments) {
    JavaCompiler compiler = ToolProvider.getSystemJavaCompiler();
    ByteArrayOutputStream messages = new ByteArrayOutputStream();
    int status =
        compiler.run(
            null,
            messages,
            messages,
            Stream.concat(Stream.of("-encoding", "UTF-8"), Stream.of(arguments))
                .toArray(String[]::new));
    assertWithMessage("%s", messages.toString(StandardCharsets.UTF_8)).that(status).isEqualTo(0);
  }

  private static byte[] awkwardBytes() {
    byte[] bytes = new byte[160];
    new Random(2).nextBytes(bytes);
    Map.of(
            0,
            "225c00ff",
            19,
            "000200",
            39,
            "fffffe",
            77,
            "fd00f10205030607",
            93,
            "0020012020000020",
            101,
            "41000001000042004300440045004600",
            117,
            "41204220",
            121,
            "2000000020000000")
        .forEach(
            (offset, hex) ->
                System.arraycopy(HexFormat.of().parseHex(hex), 0, bytes, offset, hex.length() / 2));
    return bytes;
  }

  private static Specimen of(String name, Path schema, ClassLoader loader, byte[] bytes)
      throws IOException, ReflectiveOperationException {
    Layout layout = SchemaReader.read(schema);
    Class<?> reader =
        loader.loadClass(layout.name().packageName() + "." + layout.name().flatName() + "Reader");
    return of(name, List.of("--layout", schema.toString()), layout, reader, bytes);
  }

  private static Specimen of(
      String name, List<String> option, Layout layout, Class<?> reader, byte[] bytes)
      throws ReflectiveOperationException {
    Method wrap = reader.getMethod("wrap", byte[].class);
    wrap.setAccessible(true);
    return new Specimen(
        name,
        option,
        layout,
        HexFormat.of().formatHex(bytes),
        Probe.allOf(layout, wrap.invoke(null, (Object) bytes)));
  }

  byte[] bytes() {
    return HexFormat.of().parseHex(hex);
  }

  /** Exports to {@code NAME.FORMAT} in a folder. */
  Path export(String format, Path folder) {
    Path file = folder.resolve(name + "." + format);
    Run.slotwise(
            Stream.concat(
                    Stream.of("export", "--format", format, "-o", file.toString()),
                    layoutOption.stream())
                .toArray())
        .fine();
    return file;
  }

  /** Turns the line that a tool printed for each probe into the form of the expected value. */
  List<String> valuesOf(List<String> lines, BiFunction<Probe, String, String> value) {
    return IntStream.range(0, lines.size())
        .mapToObj(
            i ->
                lines.get(i).equals(Probe.LEFT_OUT)
                    ? Probe.LEFT_OUT
                    : value.apply(probes.get(i), lines.get(i)))
        .toList();
  }

  /** Asserts that a tool read, for each probe in turn, what the bindings did. */
  void assertReadAs(List<String> values) {
    assertThat(values).hasSize(probes.size());
    for (int i = 0; i < values.size(); i++) {
      if (probes.get(i).mayBeLeftOut() && values.get(i).equals(Probe.LEFT_OUT)) {
        continue;
      }
      assertWithMessage("%s: %s", name, probes.get(i).path())
          .that(values.get(i))
          .isEqualTo(probes.get(i).expected());
    }
  }
}
