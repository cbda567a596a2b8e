package dev.slotwise.convert.imports.kaitai;

import static org.junit.jupiter.api.Assertions.assertThrows;

import dev.slotwise.convert.imports.ImportException;
import dev.slotwise.convert.imports.Imported;
import dev.slotwise.convert.source.JavaPrinter;
import dev.slotwise.convert.testing.Compiled;
import dev.slotwise.inspect.ArrayNode;
import dev.slotwise.inspect.Document;
import dev.slotwise.inspect.Node;
import dev.slotwise.inspect.ValueNode;
import dev.slotwise.schema.Kind;
import dev.slotwise.schema.Layout;
import dev.slotwise.schema.QualifiedName;
import java.io.File;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HexFormat;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Imports specs that are given as text, and reads bytes with the source that results. */
final class Specs {
  /** The first line of every spec, so the body starts on line 2. */
  static final String META = "meta: {id: ship, endian: le, encoding: ASCII}\n";

  private final Path folder;

  Specs(Path folder) {
    this.folder = folder;
  }

  /** Reads the values at some paths, which are separated by spaces. */
  record Reading(Document document) {
    String at(String paths) {
      return Stream.of(paths.split(" "))
          .map(path -> nodesAt(path).map(Reading::shown).collect(Collectors.joining(",")))
          .collect(Collectors.joining(" "));
    }

    /** A path refuses what is absent, so the root's own members are looked up first. */
    private Stream<Node> nodesAt(String path) {
      return document.root().children().stream()
          .filter(child -> child.path().toString().equals(path))
          .findFirst()
          .map(Stream::of)
          .orElseGet(() -> document.nodes(path));
    }

    private static String shown(Node node) {
      if (!node.applies()) {
        return "absent";
      }
      if (node instanceof ArrayNode list) {
        return list.children().stream()
            .map(Reading::shown)
            .collect(Collectors.joining(",", "[", "]"));
      }
      if (!(node instanceof ValueNode value)) {
        return "present";
      }
      if (value.slot().kind() == Kind.BYTES) {
        byte[] bytes = new byte[(int) value.size()];
        value.bytes().get(bytes);
        return "#" + HexFormat.of().formatHex(bytes);
      }
      if (value.slot().kind() == Kind.ENUM) {
        return value.asConstant().orElse("?" + value.asLong());
      }
      return value.display();
    }
  }

  static List<String> lines(Layout layout) {
    return layout.members().stream().map(JavaPrinter::print).toList();
  }

  static Reading open(Layout layout, String hex) {
    return new Reading(
        Document.wrap(layout, ByteBuffer.wrap(HexFormat.of().parseHex(hex.replace(" ", "")))));
  }

  Path write(String name, String text) throws IOException {
    Path file = folder.resolve(name);
    Files.createDirectories(file.getParent());
    return Files.writeString(file, text);
  }

  Imported imported(String text, boolean partial) throws IOException {
    return KaitaiImport.read(write("ship.ksy", text), new KaitaiOptions("", List.of(), partial));
  }

  Layout layout(String body) throws IOException {
    return imported(META + body, false).layouts().get(0);
  }

  /** Returns the main layout as a build reads it from the printed source. */
  Layout compiled(Imported imported) throws IOException {
    QualifiedName name = imported.layouts().get(0).name();
    return Compiled.source(folder, name, JavaPrinter.printAll(imported.layouts()).get(name));
  }

  Reading read(String body, String hex) throws IOException {
    return open(compiled(imported(META + body, false)), hex);
  }

  String refusal(String body) {
    return refusalOfFile(META + body);
  }

  String refusalOfFile(String text) {
    return withoutFolder(
        assertThrows(ImportException.class, () -> imported(text, false)).getMessage());
  }

  String withoutFolder(String message) {
    return message.replace(folder + File.separator, "");
  }
}
