package dev.slotwise.benchmarks.kaitai;

import static com.google.common.truth.Truth.assertThat;
import static com.google.common.truth.Truth.assertWithMessage;

import dev.slotwise.caesar2.save.SaveGame;
import dev.slotwise.convert.export.Format;
import dev.slotwise.inspect.ArrayNode;
import dev.slotwise.inspect.Document;
import dev.slotwise.inspect.LayoutNode;
import dev.slotwise.inspect.Node;
import dev.slotwise.inspect.ValueNode;
import dev.slotwise.inspect.io.BufferBytes;
import dev.slotwise.inspect.value.Value;
import dev.slotwise.schema.Enumeration;
import dev.slotwise.schema.Layout;
import dev.slotwise.schema.Slot;
import dev.slotwise.schema.json.SchemaReader;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Random;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The Caesar II save, exported as a spec and imported again. */
class SaveComesBackTest {
  private final Members members = new Members();
  private int compared;

  @Test
  void importedExportReadsNoiseAsTheOriginalDoes(@TempDir Path folder) throws IOException {
    Layout original = SchemaReader.ofClass(SaveGame.class);
    Spec spec =
        Spec.imported(
            Files.writeString(folder.resolve("save_game.ksy"), Format.KSY.render(original)));
    ByteBuffer noise = ByteBuffer.allocate(original.size());
    new Random(1).nextBytes(noise.array());

    assertThat(spec.obstacles()).isEmpty();
    assertSame(
        Document.wrap(original, noise).root(),
        Document.of(spec.root(), new BufferBytes(noise)).root());
    assertThat(compared).isGreaterThan(original.size() / 2);
  }

  private void assertSame(Node original, Node imported) {
    if (original instanceof LayoutNode view) {
      for (Slot slot : view.layout().members()) {
        Node member = view.child(slot);
        if (member.applies()) {
          assertSame(member, memberOf(imported, slot.name()));
        }
      }
    } else if (original instanceof ArrayNode) {
      // The export makes a grid flat.
      List<Node> elements = elementsOf(original).toList();
      List<Node> others = imported.children();
      assertWithMessage("length of %s", original.path())
          .that(others.size())
          .isEqualTo(elements.size());
      for (int i = 0; i < elements.size(); i++) {
        assertSame(elements.get(i), others.get(i));
      }
    } else {
      // An element that Kaitai has to compute is the value of a type of its own.
      assertSameValue(
          (ValueNode) original,
          (ValueNode) (imported instanceof LayoutNode ? memberOf(imported, "value") : imported));
    }
  }

  private void assertSameValue(ValueNode original, ValueNode imported) {
    compared++;
    Value expected = original.get();
    Value found = imported.get();
    if (expected instanceof Value.Code code && found instanceof Value.Whole whole) {
      // Kaitai's enums have no ranges, so the export computes one code for each constant.
      assertWithMessage("%s", original.path())
          .that(
              original
                  .slot()
                  .enumeration()
                  .find(whole.number().longValue())
                  .map(Enumeration.Constant::name))
          .isEqualTo(code.constant());
    } else {
      assertWithMessage("%s", original.path()).that(found).isEqualTo(expected);
    }
  }

  /** The export adds "field" to a name that is a keyword in one of Kaitai's targets. */
  private Node memberOf(Node holder, String name) {
    return members
        .find((LayoutNode) holder, name)
        .or(() -> members.find((LayoutNode) holder, name + "_field"))
        .orElseThrow(() -> new AssertionError(holder.path() + " lacks " + name));
  }

  private static Stream<Node> elementsOf(Node node) {
    return node instanceof ArrayNode
        ? node.children().stream().flatMap(SaveComesBackTest::elementsOf)
        : Stream.of(node);
  }
}
