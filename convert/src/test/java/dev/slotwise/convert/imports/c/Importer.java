package dev.slotwise.convert.imports.c;

import static org.junit.jupiter.api.Assertions.assertThrows;

import dev.slotwise.convert.imports.ImportException;
import dev.slotwise.convert.imports.Imported;
import dev.slotwise.convert.source.JavaPrinter;
import dev.slotwise.schema.Layout;
import dev.slotwise.schema.Slot;
import dev.slotwise.schema.text.Phrases;
import dev.slotwise.testing.Tool;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.stream.Stream;

/** Imports a header that is given as text, and shows the result as lines of Java. */
final class Importer {
  private static final Tool CLANG = new Tool("clang");

  private final Path folder;
  private Optional<String> target = Optional.of("i386");
  private OptionalInt pack = OptionalInt.empty();
  private List<String> structs = List.of();
  private List<Path> includes = List.of();
  private List<String> defines = List.of();
  private String charset = "ISO-8859-1";
  private String clang = CLANG.command();

  Importer(Path folder) {
    this.folder = folder;
  }

  static void requireClang() throws IOException, InterruptedException {
    CLANG.run("--version");
  }

  /** Returns each slot and part of a layout without its Javadoc, and then each gap. */
  static List<String> lines(Layout layout) {
    return Stream.concat(
            layout.members().stream().map(JavaPrinter::print),
            layout.gaps().stream().map(gap -> Phrases.gap(gap.span())))
        .toList();
  }

  static Layout layout(Imported imported, String name) {
    return imported.layouts().stream()
        .flatMap(root -> root.withAllNested().stream())
        .filter(layout -> layout.name().simpleName().equals(name))
        .findFirst()
        .orElseThrow();
  }

  static Slot member(Layout layout, String name) {
    return layout.members().stream()
        .filter(slot -> slot.name().equals(name))
        .findFirst()
        .orElseThrow();
  }

  static List<String> names(Imported imported) {
    return imported.layouts().stream().map(layout -> layout.name().simpleName()).toList();
  }

  Importer target(String name) {
    target = Optional.of(name);
    return this;
  }

  Importer pack(int bytes) {
    pack = OptionalInt.of(bytes);
    return this;
  }

  Importer structs(String... names) {
    structs = List.of(names);
    return this;
  }

  Importer include(Path other) {
    includes = List.of(other);
    return this;
  }

  Importer define(String macro) {
    defines = List.of(macro);
    return this;
  }

  Importer charset(String name) {
    charset = name;
    return this;
  }

  Importer clang(String program) {
    clang = program;
    return this;
  }

  Imported read(Path header) throws IOException {
    return CImport.read(
        header, new COptions("", structs, target, pack, includes, defines, charset, clang));
  }

  Imported read(String text) throws IOException {
    return read(Files.writeString(folder.resolve("ship.h"), text));
  }

  Layout main(String text) throws IOException {
    return read(text).layouts().get(0);
  }

  /** Returns the message, without the folder. */
  String refusal(String text) {
    return withoutFolder(assertThrows(ImportException.class, () -> read(text)).getMessage());
  }

  List<String> remarks(Imported imported) {
    return imported.remarks().stream().map(this::withoutFolder).toList();
  }

  private String withoutFolder(String message) {
    return message.replace(folder + File.separator, "");
  }
}
