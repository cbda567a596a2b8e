package dev.slotwise.inspect;

import static com.google.common.truth.Truth.assertThat;

import dev.slotwise.schema.CodeRange;
import dev.slotwise.schema.Endian;
import dev.slotwise.schema.Enumeration;
import dev.slotwise.schema.Enumeration.Constant;
import dev.slotwise.schema.Layout;
import dev.slotwise.schema.Pad;
import dev.slotwise.schema.Position;
import dev.slotwise.schema.Primitive;
import dev.slotwise.schema.QualifiedName;
import dev.slotwise.schema.Sign;
import dev.slotwise.schema.Slot;
import dev.slotwise.schema.ValueType.BooleanType;
import dev.slotwise.schema.ValueType.EnumType;
import dev.slotwise.schema.ValueType.FloatType;
import dev.slotwise.schema.ValueType.IntegerType;
import dev.slotwise.schema.ValueType.NestedType;
import dev.slotwise.schema.ValueType.TextType;
import dev.slotwise.schema.rules.Rules;
import java.nio.ByteBuffer;
import java.util.HexFormat;
import java.util.List;

/** A small layout with one of most things, and bytes for it. */
public final class Tolls {
  /** Magic, fee 300, 5 wagons and paid, GRAIN, "Ave", 1.5, two cells, and a gap. */
  public static final String SAMPLE =
      "544c" + "2c01" + "85" + "02" + "41766500ee" + "0000c03f" + "07aa09bb" + "00000000";

  public static final Layout LAYOUT = layout();

  private Tolls() {}

  public static byte[] bytes() {
    return HexFormat.of().parseHex(SAMPLE);
  }

  public static byte[] bytesWith(int offset, String hex) {
    return ByteBuffer.wrap(bytes()).put(offset, HexFormat.of().parseHex(hex)).array();
  }

  public static Document over(byte[] bytes) {
    return Document.wrap(LAYOUT, ByteBuffer.wrap(bytes));
  }

  private static Layout layout() {
    IntegerType integer = new IntegerType(Primitive.INT);
    QualifiedName cargo = QualifiedName.of("road", "Cargo");
    Enumeration cargoes =
        new Enumeration(
            cargo,
            "",
            List.of(
                new Constant("GRAIN", "", List.of(new CodeRange(1, 3)), new Position(cargo, 0)),
                new Constant("WINE", "", List.of(new CodeRange(8, 8)), new Position(cargo, 1))));
    Layout cell =
        Layout.builder(QualifiedName.of("road", "Cell"), 2)
            .slot(Slot.builder("height", 0, 1, integer).sign(Sign.UNSIGNED))
            .gap(1, 1)
            .build();
    Layout toll =
        Layout.builder(QualifiedName.of("road", "Toll"), 23)
            .order(Endian.LITTLE_ENDIAN)
            .magic(0, new byte[] {'T', 'L'})
            .slot(Slot.builder("fee", 2, 2, integer).sign(Sign.UNSIGNED))
            .slot(Slot.builder("wagons", 4, 1, integer).mask(0x0F))
            .slot(Slot.builder("paid", 4, 1, new BooleanType()).mask(0x80))
            .slot(Slot.builder("cargo", 5, 1, new EnumType(cargoes, true)))
            .slot(Slot.builder("driver", 6, 5, new TextType("UTF-8", Pad.NUL)))
            .slot(Slot.builder("ratio", 11, 4, new FloatType(Primitive.FLOAT)))
            .slot(Slot.builder("cells", 15, 4, NestedType.of(cell)).dimension("index", 2))
            .slot(
                Slot.builder("serial", 11, 8, new IntegerType(Primitive.LONG))
                    .sign(Sign.UNSIGNED)
                    .overlay(true))
            .gap(19, 4)
            .build();
    assertThat(Rules.problemsOf(toll)).isEmpty();
    return toll;
  }
}
