package dev.slotwise.command.export;

import dev.slotwise.schema.Slot;
import dev.slotwise.schema.ValueType;
import dev.slotwise.schema.ValueType.EnumType;
import dev.slotwise.schema.ValueType.FloatType;
import dev.slotwise.schema.ValueType.IntegerType;
import dev.slotwise.schema.ValueType.ScaledType;
import dev.slotwise.schema.ValueType.TextType;
import dev.slotwise.testing.Tool;
import java.io.IOException;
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
import java.util.stream.Stream;

/** Runs the parsers that Kaitai's compiler makes of an export, in JavaScript and in Java. */
final class KaitaiParsers {
  private KaitaiParsers() {}

  /** Asserts that both read what each specimen's probes expect. */
  static void assertReadAlike(List<Specimen> specimens, Path folder) throws Exception {
    List<Specimen> probed =
        specimens.stream().filter(specimen -> !specimen.probes().isEmpty()).toList();
    for (Specimen specimen : probed) {
      specimen.export("ksy", folder);
      Files.write(folder.resolve(specimen.name() + ".bin"), specimen.bytes());
      Files.write(
          folder.resolve(specimen.name() + ".paths"),
          specimen.probes().stream().map(Probe::path).toList());
    }

    compile(probed.stream().map(Specimen::name).toList(), folder);

    for (Specimen specimen : probed) {
      List<String> lines = Files.readAllLines(folder.resolve(specimen.name() + ".values"));
      specimen.assertReadAs(specimen.valuesOf(lines, KaitaiParsers::fromJavaScript));
      specimen.assertReadAs(readInJava(specimen, folder));
    }
  }

  /** Compiles each {@code NAME.ksy} in a folder, and then the Java that comes out. */
  static void compile(List<String> names, Path folder) throws Exception {
    Stream<String> script =
        Stream.of(Specimen.RESOURCES.resolve("kaitai.js").toString(), home(), folder.toString());
    new Tool("node").run(Stream.concat(script, names.stream()).toArray(String[]::new));
    for (String name : names) {
      Specimen.javac("-proc:none", "-cp", runtime().toString(), sourceOf(name, folder).toString());
    }
  }

  private static String fromJavaScript(Probe probe, String line) {
    if (line.equals(Probe.NONE) || probe.isLength()) {
      return line;
    }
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

  private static Path sourceOf(String name, Path folder) throws IOException {
    try (Stream<Path> files = Files.list(folder.resolve(name))) {
      return files.filter(file -> file.toString().endsWith(".java")).findFirst().orElseThrow();
    }
  }

  private static Path runtime() {
    return Path.of(home(), "kaitai-struct-runtime-0.11.jar");
  }

  private static String home() {
    return Optional.ofNullable(System.getenv("KAITAI_HOME"))
        .orElseGet(
            () ->
                Tool.unavailable(
                    "this test needs the Kaitai compiler in KAITAI_HOME, as .ci/run installs it"));
  }

  private static List<String> readInJava(Specimen specimen, Path folder) throws Exception {
    Path classes = folder.resolve(specimen.name());
    Path source = sourceOf(specimen.name(), folder);
    try (URLClassLoader loader =
        new URLClassLoader(new URL[] {classes.toUri().toURL(), runtime().toUri().toURL()})) {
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
          if (id.equals(Probe.LENGTH)) {
            value = value == null ? 0 : ((List<?>) value).size();
          } else if (value != null) {
            value =
                value instanceof List<?> list
                    ? list.get(Integer.parseInt(id))
                    : Probe.call(value, id, List.of());
          }
        }
        Slot slot = specimen.probes().get(values.size()).slot();
        if (value instanceof Enum<?>) {
          long code = (Long) Probe.call(value, "id", List.of());
          values.add(slot.enumType().orElseThrow().enumeration().find(code).orElseThrow().name());
        } else {
          values.add(value == null ? Probe.NONE : Probe.show(slot, value));
        }
      }
      return values;
    }
  }
}
