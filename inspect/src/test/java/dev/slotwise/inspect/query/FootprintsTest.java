package dev.slotwise.inspect.query;

import static com.google.common.truth.Truth.assertThat;

import dev.slotwise.inspect.Document;
import dev.slotwise.inspect.Node;
import dev.slotwise.schema.Endian;
import dev.slotwise.schema.Layout;
import dev.slotwise.schema.Part;
import dev.slotwise.schema.Primitive;
import dev.slotwise.schema.QualifiedName;
import dev.slotwise.schema.Slot;
import dev.slotwise.schema.ValueType.BufferType;
import dev.slotwise.schema.ValueType.IntegerType;
import dev.slotwise.schema.ValueType.LinkedType;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class FootprintsTest {
  private static final int POINTERS = 1_000;
  private static final int APART = 50;

  @Test
  void eachByteIsFoundUnderThePointerThatLeadsToIt() {
    IntegerType number = new IntegerType(Primitive.INT);
    Layout pointer =
        Layout.builder(QualifiedName.of("", "Pointer"), 4)
            .order(Endian.BIG_ENDIAN)
            .slot(Slot.builder("to", 0, 4, number))
            .slot(Slot.part("data", new BufferType(), Part.single().at("to").size("2")))
            .build();
    Layout table =
        Layout.builder(QualifiedName.of("", "Table"), 0)
            .slot(Slot.part("all", LinkedType.to(pointer), Part.list().count("" + POINTERS)))
            .build();
    List<Integer> places =
        new ArrayList<>(
            IntStream.range(0, POINTERS).mapToObj(i -> 4 * POINTERS + APART * i).toList());
    Collections.shuffle(places.subList(0, POINTERS / 2), new Random(1));
    ByteBuffer bytes = ByteBuffer.allocate((4 + APART) * POINTERS);
    places.forEach(bytes::putInt);
    Node root = Document.wrap(table, bytes.clear()).root();
    Footprints footprints = new Footprints();

    for (int i = 0; i < POINTERS; i += 7) {
      assertThat(pathsOf(Locator.within(root, places.get(i) + 1, places.get(i) + 9, footprints)))
          .containsExactly("all[" + i + "].data");
      assertThat(pathsOf(Locator.within(root, 4 * i, 4 * i + 1, footprints)))
          .containsExactly("all[" + i + "].to");
    }
  }

  private static List<String> pathsOf(List<Node> nodes) {
    return nodes.stream().map(node -> node.path().toString()).toList();
  }
}
