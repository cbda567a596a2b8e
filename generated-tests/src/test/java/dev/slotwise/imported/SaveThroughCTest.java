package dev.slotwise.imported;

import static com.google.common.truth.Truth.assertThat;
import static com.google.common.truth.Truth.assertWithMessage;
import static org.junit.jupiter.api.Assertions.assertEquals;

import dev.slotwise.caesar2.save.SaveGame;
import dev.slotwise.convert.export.Format;
import dev.slotwise.convert.imports.Imported;
import dev.slotwise.imported.CompiledHeader.View;
import dev.slotwise.inspect.Document;
import dev.slotwise.inspect.Node;
import dev.slotwise.inspect.ValueNode;
import dev.slotwise.inspect.value.Value;
import dev.slotwise.random.Dice;
import dev.slotwise.schema.Layout;
import dev.slotwise.schema.json.SchemaReader;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Iterator;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestInstance;
import org.junit.jupiter.api.io.TempDir;

/**
 * The C export of the Caesar II save imports back. Its structs have a member for each slot that
 * owns bytes, where an enum is its code and a boolean its stored number. Overlays, which all of the
 * save's bit fields are, have only getters in C, and an import reads no function. So they do not
 * come back, but the values that they are read from do.
 */
@TestInstance(TestInstance.Lifecycle.PER_CLASS)
class SaveThroughCTest {
  private final Layout original;
  private final Imported imported;
  private final ByteBuffer noise;
  private final Document save;

  SaveThroughCTest(@TempDir Path folder) throws Exception {
    ObjectFile.CLANG.run("--version");
    original = SchemaReader.ofClass(SaveGame.class);
    imported =
        CImports.read(Files.writeString(folder.resolve("save.h"), Format.C.render(original)));
    noise = ByteBuffer.wrap(new Dice(1).bytes(original.size()));
    save = Document.wrap(original, noise);
  }

  @Test
  void everySlotThatOwnsBytesReadsTheSameUnderItsOwnName() {
    Document back = Document.wrap(CImports.layout(imported, "SaveGame"), noise);
    List<ValueNode> owners = valuesIn(save.root()).filter(Node::ownsBytes).toList();
    assertThat(owners.size()).isGreaterThan(200_000);

    for (ValueNode owner : owners) {
      String path = owner.path().toString();
      if (owner.get() instanceof Value.Raw raw) {
        assertWithMessage(path).that(back.value(path).get()).isEqualTo(raw);
        continue;
      }
      long stored = numberAt(back, path);
      if (owner.get() instanceof Value.Flag flag) {
        assertWithMessage(path).that(stored != 0).isEqualTo(flag.isSet());
      } else {
        assertWithMessage(path).that(stored).isEqualTo(owner.asLong());
      }
    }
  }

  @Test
  void overlaysAndBitFieldsSurviveACopyOfEachImportedValue() {
    Layout layout = CImports.layout(imported, "SaveGame");
    ByteBuffer copied = ByteBuffer.allocate(layout.size());
    Iterator<ValueNode> targets =
        valuesIn(Document.wrap(layout, copied).root()).toList().iterator();
    valuesIn(Document.wrap(layout, noise).root()).forEach(value -> targets.next().set(value.get()));

    List<ValueNode> overlays = overlaysOf(save);
    List<ValueNode> copies = overlaysOf(Document.wrap(original, copied));
    assertThat(overlays.stream().filter(value -> value.slot().isBitField()).count())
        .isGreaterThan(100_000);
    assertThat(copies).hasSize(overlays.size());
    for (int i = 0; i < overlays.size(); i++) {
      assertEquals(overlays.get(i).get(), copies.get(i).get(), overlays.get(i).path()::toString);
    }
  }

  @Test
  void theSourceCompilesAndItsBindingsReadTheSave(@TempDir Path folder) throws Exception {
    try (CompiledHeader compiled = new CompiledHeader(imported, folder)) {
      View view = compiled.open("SaveGame", noise, 0);
      for (String path :
          List.of(
              "state.denarii", "state.cityMap[79][3].landValue", "state.citizenList[200].mapRef")) {
        assertWithMessage(path).that(view.number(path)).isEqualTo(save.value(path).asLong());
      }
    }
  }

  /** An array of unsigned bytes comes back as one {@code byte[]}. */
  private static long numberAt(Document document, String path) {
    int bracket = path.lastIndexOf('[');
    return path.endsWith("]")
            && document.node(path.substring(0, bracket)) instanceof ValueNode bytes
        ? Byte.toUnsignedInt(
            bytes.bytes().get(Integer.parseInt(path.substring(bracket + 1, path.length() - 1))))
        : document.value(path).asLong();
  }

  private static List<ValueNode> overlaysOf(Document document) {
    return valuesIn(document.root()).filter(value -> !value.ownsBytes()).toList();
  }

  private static Stream<ValueNode> valuesIn(Node node) {
    if (!node.applies()) {
      return Stream.empty();
    }
    return node instanceof ValueNode value
        ? Stream.of(value)
        : node.children().stream().flatMap(SaveThroughCTest::valuesIn);
  }
}
