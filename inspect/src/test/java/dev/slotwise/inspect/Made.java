package dev.slotwise.inspect;

import static com.google.common.truth.Truth.assertThat;
import static org.junit.jupiter.api.Assertions.assertThrows;

import dev.slotwise.schema.Checksum;
import dev.slotwise.schema.Endian;
import dev.slotwise.schema.Layout;
import dev.slotwise.schema.LayoutBuilder;
import dev.slotwise.schema.Primitive;
import dev.slotwise.schema.QualifiedName;
import dev.slotwise.schema.Sign;
import dev.slotwise.schema.Slot;
import dev.slotwise.schema.SlotBuilder;
import dev.slotwise.schema.ValueType.IntegerType;
import dev.slotwise.schema.rules.Rules;
import java.nio.ByteBuffer;
import java.util.HexFormat;
import java.util.Optional;
import java.util.stream.Stream;

/** A layout made for one test, over some bytes. */
record Made(Document document, byte[] bytes) {
  static final IntegerType LONG = new IntegerType(Primitive.LONG);

  static Made of(Endian order, String hex, SlotBuilder... slots) {
    byte[] bytes = HexFormat.of().parseHex(hex.replace(" ", ""));
    return new Made(
        Document.wrap(layout("Made", bytes.length, order, slots), ByteBuffer.wrap(bytes)), bytes);
  }

  static Layout layout(String name, int size, Endian order, SlotBuilder... slots) {
    LayoutBuilder builder =
        Layout.builder(QualifiedName.of("test", name), size).order(order).partial(true);
    Stream.of(slots).forEach(builder::slot);
    Layout layout = builder.build();
    assertThat(Rules.problemsOf(layout)).isEmpty();
    return layout;
  }

  static SlotBuilder unsigned(String name, int offset, int size) {
    return Slot.builder(name, offset, size, LONG).sign(Sign.UNSIGNED);
  }

  static SlotBuilder checksum(String name, int offset, int size, String expression) {
    return unsigned(name, offset, size).checksum(new Checksum(expression, Optional.empty()));
  }

  ValueNode value(String path) {
    return document.value(path);
  }

  String hex() {
    return HexFormat.of().formatHex(bytes);
  }

  /** Asserts that a value is refused and no byte changes, and returns the message. */
  String refusal(String path, String typed) {
    String before = hex();
    String message =
        assertThrows(InspectException.class, () -> value(path).set(typed)).getMessage();
    assertThat(hex()).isEqualTo(before);
    return message;
  }
}
