package dev.slotwise.benchmarks.inference;

import static com.google.common.truth.Truth.assertThat;

import dev.slotwise.schema.Layout;
import dev.slotwise.schema.Part;
import dev.slotwise.schema.Primitive;
import dev.slotwise.schema.QualifiedName;
import dev.slotwise.schema.Slot;
import dev.slotwise.schema.ValueType;
import java.nio.ByteBuffer;
import java.util.List;
import org.junit.jupiter.api.Test;

class PlacedTest {
  private static final ValueType BYTE = new ValueType.IntegerType(Primitive.BYTE);
  private static final Layout ROW =
      Layout.builder(QualifiedName.of("", "Row"), 3)
          .partial(true)
          .slot(Slot.builder("x", 1, 1, BYTE))
          .build();
  private static final Layout TABLE =
      Layout.builder(QualifiedName.of("", "Table"), 10)
          .partial(true)
          .magic(0, new byte[2])
          .slot(Slot.builder("rows", 4, 6, ValueType.NestedType.of(ROW)).dimension("i", 2))
          .build();

  private static List<String> spans(Layout layout, int fileSize, int limit) {
    return Placed.allOf(layout, ByteBuffer.allocate(fileSize), limit).stream()
        .map(slot -> slot.span().toString())
        .toList();
  }

  @Test
  void magicArraysAndNestedSlotsArePlacedButNoGap() {
    assertThat(spans(TABLE, 10, 10)).containsExactly("0..1", "4..9", "4..6", "5", "7..9", "8");
  }

  @Test
  void unrollingStopsAtTheLimit() {
    assertThat(spans(TABLE, 10, 7)).containsExactly("0..1", "4..9", "4..6", "5");
  }

  @Test
  void aListIsUnrolledToTheEndOfTheFile() {
    Layout list =
        Layout.builder(QualifiedName.of("", "Rows"), 0)
            .slot(Slot.part("rows", ValueType.LinkedType.to(ROW), Part.list()))
            .build();
    assertThat(spans(list, 6, 6)).containsExactly("0..5", "0..2", "1", "3..5", "4");
  }
}
