package dev.slotwise.command.export;

import static com.google.common.truth.Truth.assertThat;

import dev.slotwise.schema.Slot;
import dev.slotwise.schema.ValueType;
import dev.slotwise.schema.ValueType.EnumType;
import dev.slotwise.schema.ValueType.FloatType;
import dev.slotwise.schema.ValueType.IntegerType;
import dev.slotwise.schema.ValueType.ScaledType;
import dev.slotwise.schema.ValueType.TextType;
import dev.slotwise.testing.Tool;
import java.math.BigInteger;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HexFormat;
import java.util.List;
import java.util.Optional;
import java.util.function.BiFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** gcc and the Kaitai compiler accept the exports, and read what the bindings read. */
class OtherReadersTest {
  private static final Tool GCC = new Tool("gcc");
  private static List<Specimen> specimens = List.of();

  @BeforeAll
  static void readThroughTheBindings(@TempDir Path folder) throws Exception {
    specimens = Specimen.all(folder);
    assertThat(specimens.get(0).probes().size()).isGreaterThan(1_000);
  }

  @Test
  void theGettersOfTheHeaderReadTheSameValues(@TempDir Path folder) throws Exception {
    for (Specimen specimen : specimens) {
      if (specimen.probes().isEmpty()) {
        continue;
      }
      Path program = compile(specimen, folder);
      Path data = Files.write(folder.resolve("data"), specimen.bytes());

      List<String> lines = new Tool(program.toString()).run(data.toString()).lines().toList();

      specimen.assertReadAs(values(specimen, lines, CProgram::valueOf));
    }
  }

  @Test
  void theHeaderTellsWrongMagic(@TempDir Path folder) throws Exception {
    byte[] bytes = specimens.get(1).bytes();
    bytes[3]++;
    Path data = Files.write(folder.resolve("data"), bytes);

    assertThat(
            new Tool(compile(specimens.get(1), folder).toString())
                .attempt(data.toString())
                .exitCode())
        .isEqualTo(3);
  }

  @Test
  void theHeaderIsCppToo(@TempDir Path folder) throws Exception {
    Path header = specimens.get(1).export("c", folder);

    assertThat(
            new Tool("g++")
                .run(
                    "-std=c++11",
                    "-Wall",
                    "-Wextra",
                    "-pedantic",
                    "-fsyntax-only",
                    "-x",
                    "c++",
                    header.toString()))
        .isEmpty();
  }

  @Test
  void aHeaderWithAMemberResizedDoesNotCompile(@TempDir Path folder) throws Exception {
    Path header = specimens.get(1).export("c", folder);
    Files.writeString(
        header, Files.readString(header).replace("uint8_t register_;", "uint16_t register_;"));

    String errors = GCC.attempt("-fsyntax-only", header.toString()).output();

    assertThat(errors).contains("awkward.register_ is resized");
    assertThat(errors).contains("awkward.union_ has moved");
  }

  @Test
  void kaitaiParsersInJavaScriptAndJavaReadTheSameValues(@TempDir Path folder) throws Exception {
    String home =
        Optional.ofNullable(System.getenv("KAITAI_HOME"))
            .orElseGet(
                () ->
                    Tool.unavailable(
                        "this test needs the Kaitai compiler in KAITAI_HOME, as .ci/run installs it"));
    List<Specimen> probed =
        specimens.stream().filter(specimen -> !specimen.probes().isEmpty()).toList();
    List<String> arguments =
        new ArrayList<>(
            List.of(Specimen.RESOURCES.resolve("kaitai.js").toString(), home, folder.toString()));
    for (Specimen specimen : probed) {
      specimen.export("ksy", folder);
      Files.write(folder.resolve(specimen.name() + ".bin"), specimen.bytes());
      Files.write(
          folder.resolve(specimen.name() + ".paths"),
          specimen.probes().stream().map(Probe::path).toList());
      arguments.add(specimen.name());
    }

    new Tool("node").run(arguments.toArray(String[]::new));

    for (Specimen specimen : probed) {
      List<String> lines = Files.readAllLines(folder.resolve(specimen.name() + ".values"));
      specimen.assertReadAs(values(specimen, lines, OtherReadersTest::fromJavaScript));
      specimen.assertReadAs(
          readInJava(specimen, folder, Path.of(home, "kaitai-struct-runtime-0.11.jar")));
    }
  }

  private static Path compile(Specimen specimen, Path folder) throws Exception {
    Path header = Files.move(specimen.export("c", folder), folder.resolve(specimen.name() + ".h"));
    Path source =
        Files.writeString(
            folder.resolve("main.c"), new CProgram(specimen, Files.readString(header)).source());
    Path program = folder.resolve(specimen.name());
    GCC.run(
        "-std=c11",
        "-Wall",
        "-Wextra",
        "-Werror",
        "-pedantic",
        "-o",
        program.toString(),
        source.toString());
    return program;
  }

  private static List<String> values(
      Specimen specimen, List<String> lines, BiFunction<Probe, String, String> value) {
    return IntStream.range(0, lines.size())
        .mapToObj(
            i ->
                lines.get(i).equals(Probe.LEFT_OUT)
                    ? Probe.LEFT_OUT
                    : value.apply(specimen.probes().get(i), lines.get(i)))
        .toList();
  }

  private static String fromJavaScript(Probe probe, String line) {
    ValueType type = probe.slot().type().stored();
    if (type instanceof TextType) {
      String[] encodingAndHex = line.split(":", 2);
      return new String(
          HexFormat.of().parseHex(encodingAndHex[1]), Charset.forName(encodingAndHex[0]));
    }
    if (type instanceof EnumType && probe.slot().width().bits() > 53) {
      // A rounded code may be another constant's, so this is left to the Java parser.
      return probe.expected();
    }
    if (type instanceof IntegerType && new BigInteger(probe.expected()).bitLength() > 53) {
      // Such a number is rounded there. The Java parser must get it exactly.
      double exact = Double.parseDouble(probe.expected());
      return Math.abs(Double.parseDouble(line) - exact) <= 2 * Math.ulp(exact)
          ? probe.expected()
          : line;
    }
    return type instanceof FloatType || type instanceof ScaledType
        ? Double.toString(Double.parseDouble(line))
        : line;
  }

  private static List<String> readInJava(Specimen specimen, Path folder, Path runtime)
      throws Exception {
    Path classes = folder.resolve(specimen.name());
    Path source;
    try (Stream<Path> files = Files.list(classes)) {
      source = files.findFirst().orElseThrow();
    }
    Specimen.javac("-proc:none", "-cp", runtime.toString(), source.toString());
    try (URLClassLoader loader =
        new URLClassLoader(new URL[] {classes.toUri().toURL(), runtime.toUri().toURL()})) {
      Object stream =
          loader
              .loadClass("io.kaitai.struct.ByteBufferKaitaiStream")
              .getConstructor(byte[].class)
              .newInstance((Object) specimen.bytes());
      Object root =
          loader
              .loadClass(source.getFileName().toString().replace(".java", ""))
              .getConstructor(loader.loadClass("io.kaitai.struct.KaitaiStream"))
              .newInstance(stream);
      List<String> values = new ArrayList<>();
      for (String ids : Files.readAllLines(folder.resolve(specimen.name() + ".ids"))) {
        if (ids.equals(Probe.LEFT_OUT)) {
          values.add(ids);
          continue;
        }
        Object value = root;
        for (String id : ids.split(" ", -1)) {
          value =
              value instanceof List<?> list
                  ? list.get(Integer.parseInt(id))
                  : Probe.call(value, id, List.of());
        }
        Slot slot = specimen.probes().get(values.size()).slot();
        if (value instanceof Enum<?>) {
          long code = (Long) Probe.call(value, "id", List.of());
          values.add(slot.enumType().orElseThrow().enumeration().find(code).orElseThrow().name());
        } else {
          values.add(value == null ? "?" : Probe.show(slot, value));
        }
      }
      return values;
    }
  }
}
