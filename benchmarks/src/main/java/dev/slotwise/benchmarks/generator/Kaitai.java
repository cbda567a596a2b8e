package dev.slotwise.benchmarks.generator;

import dev.slotwise.convert.export.Format;
import dev.slotwise.schema.Kind;
import dev.slotwise.schema.Layout;
import dev.slotwise.schema.Slot;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;

/** Kaitai Struct: its Java parser, compiled from what {@code slotwise export} writes. */
final class Kaitai implements Dialect {
  private static final String CLASS = "SaveGame";

  static void generate(Layout root, Path folder, Path module)
      throws IOException, InterruptedException {
    Path compiler = module.resolve("target/kaitai");
    if (Files.notExists(compiler.resolve("node_modules/kaitai-struct-compiler"))) {
      run(
          "npm",
          "install",
          "--prefix",
          compiler.toString(),
          "--no-package-lock",
          "--no-audit",
          "--no-fund",
          "--ignore-scripts",
          "kaitai-struct-compiler@0.11.0",
          "js-yaml@4.1.0");
    }
    String name = root.name().simpleName();
    Path ksy = Files.writeString(folder.resolve(name + ".ksy"), Format.KSY.render(root));
    String parser =
        run(
            "node",
            module.resolve("src/main/js/compile-kaitai.js").toString(),
            compiler.toString(),
            ksy.toString());
    GeneratePeers.write(folder, name, "package " + GeneratePeers.PACKAGE + ";\n" + parser);
  }

  private static String run(String... command) throws IOException, InterruptedException {
    Process process =
        new ProcessBuilder(command).redirectError(ProcessBuilder.Redirect.INHERIT).start();
    String output = new String(process.getInputStream().readAllBytes(), StandardCharsets.UTF_8);
    if (process.waitFor() != 0) {
      throw new IOException(String.join(" ", command) + " failed");
    }
    return output;
  }

  @Override
  public String className() {
    return "KaitaiSums";
  }

  @Override
  public String parameters(Layout layout, List<Slot> path) {
    return CLASS + (path.isEmpty() ? "" : "." + layout.name().simpleName()) + " record";
  }

  @Override
  public String parameterNames() {
    return "record";
  }

  @Override
  public String nested(Place place) {
    return "record."
        + place.slot().name()
        + "()"
        + (place.slot().isArray() ? ".get(" + place.flatIndex() + ")" : "");
  }

  @Override
  public String number(Place place) {
    Slot slot = place.slot();
    if (slot.kind() == Kind.BOOLEAN) {
      return "(" + nested(place) + " ? 1 : 0)";
    }
    if (slot.enumType().isEmpty()) {
      return nested(place);
    }
    // Kaitai's enums have no ranges, so for those the export keeps the stored number too.
    boolean ranged =
        slot.enumeration().constants().stream()
            .anyMatch(constant -> !constant.codes().get(0).isSingle());
    if (!ranged) {
      return nested(place) + ".id()";
    }
    return slot.isArray() ? nested(place) + ".raw()" : "record." + slot.codeName() + "()";
  }
}
