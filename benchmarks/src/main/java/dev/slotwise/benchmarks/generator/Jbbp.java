package dev.slotwise.benchmarks.generator;

import com.igormaznitsa.jbbp.JBBPParser;
import com.igormaznitsa.jbbp.compiler.conversion.JBBPToJavaConverter;
import dev.slotwise.schema.Layout;
import dev.slotwise.schema.Slot;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Collectors;

/** JBBP, through the Java classes that it generates from a script, which is its faster form. */
final class Jbbp implements Dialect {
  private static final String CLASS = "JbbpSave";

  static void generate(Layout root, Path folder) throws IOException {
    String script = scriptOf(root);
    Files.writeString(folder.resolve("save.jbbp"), script);
    GeneratePeers.write(
        folder,
        CLASS,
        JBBPToJavaConverter.makeBuilder(JBBPParser.prepare(script))
            .setMainClassPackage(GeneratePeers.PACKAGE)
            .setMainClassName(CLASS)
            .build()
            .convert());
  }

  private static String scriptOf(Layout layout) {
    Map<Integer, String> lines = new TreeMap<>();
    // Skipped bytes would be written back as zeros.
    layout
        .unnamed()
        .forEach(
            gap -> lines.put(gap.offset(), "byte[" + gap.size() + "] gap" + gap.offset() + ";\n"));
    for (Place place : Place.within(layout, List.of())) {
      Slot slot = place.slot();
      String count = slot.isArray() ? "[" + slot.count() + "]" : "";
      String type =
          switch (slot.elementSize()) {
            case 1 -> "byte";
            case 2 -> "<short";
            default -> "<int";
          };
      lines.put(
          slot.span().offset(),
          slot.nested().isPresent()
              ? slot.name() + count + " {\n" + scriptOf(place.nested()) + "}\n"
              : type + count + " " + slot.name() + ";\n");
    }
    return String.join("", lines.values());
  }

  @Override
  public String className() {
    return "JbbpSums";
  }

  @Override
  public String parameters(Layout layout, List<Slot> path) {
    return CLASS
        + path.stream()
            .map(slot -> "." + slot.name().toUpperCase(Locale.ROOT))
            .collect(Collectors.joining())
        + " record";
  }

  @Override
  public String parameterNames() {
    return "record";
  }

  @Override
  public String nested(Place place) {
    return "record."
        + place.slot().name().toLowerCase(Locale.ROOT)
        + (place.slot().isArray() ? "[" + place.flatIndex() + "]" : "");
  }

  @Override
  public String number(Place place) {
    return place.withSign(nested(place));
  }
}
