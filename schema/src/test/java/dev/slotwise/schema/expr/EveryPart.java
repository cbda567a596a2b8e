package dev.slotwise.schema.expr;

import dev.slotwise.schema.Checksum;
import dev.slotwise.schema.CodeRange;
import dev.slotwise.schema.Endian;
import dev.slotwise.schema.Enumeration;
import dev.slotwise.schema.Layout;
import dev.slotwise.schema.LayoutBuilder;
import dev.slotwise.schema.Pad;
import dev.slotwise.schema.Part;
import dev.slotwise.schema.Position;
import dev.slotwise.schema.Primitive;
import dev.slotwise.schema.QualifiedName;
import dev.slotwise.schema.Slot;
import dev.slotwise.schema.SlotBuilder;
import dev.slotwise.schema.ValueType;
import dev.slotwise.schema.ValueType.BooleanType;
import dev.slotwise.schema.ValueType.BufferType;
import dev.slotwise.schema.ValueType.BytesType;
import dev.slotwise.schema.ValueType.EnumType;
import dev.slotwise.schema.ValueType.IntegerType;
import dev.slotwise.schema.ValueType.LinkedType;
import dev.slotwise.schema.ValueType.TextType;
import dev.slotwise.schema.Wrapper;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;

/** A sound file with every kind of part and given, whose layouts lead to each other in circles. */
public final class EveryPart {
  private static final QualifiedName BARN = QualifiedName.of("p", "Barn");
  private static final QualifiedName SACK = QualifiedName.of("p", "Sack");
  private static final QualifiedName GRAIN = QualifiedName.of("p", "Grain");
  private static final ValueType BYTE = new IntegerType(Primitive.BYTE);
  private static final ValueType SHORT = new IntegerType(Primitive.SHORT);
  private static final ValueType INT = new IntegerType(Primitive.INT);
  private static final ValueType TEXT = new TextType("US-ASCII", Pad.NUL);
  private static final ValueType GRAINS =
      new EnumType(
          new Enumeration(GRAIN, "", List.of(constant("RYE", 0), constant("MILLET", 1))), false);

  public static final Layout LAYOUT = with(sack -> List.of());

  private EveryPart() {}

  /** Returns the root with some more members, which are made from the type of a sack. */
  static Layout with(Function<ValueType, List<SlotBuilder>> more) {
    Map<QualifiedName, Layout> layouts = new HashMap<>();
    ValueType barn = new LinkedType(BARN, layouts);
    ValueType sack = new LinkedType(SACK, layouts);
    LayoutBuilder root = barn(barn, sack);
    more.apply(sack).forEach(root::slot);
    layouts.put(SACK, sack(barn, sack));
    layouts.put(BARN, root.build());
    return layouts.get(BARN);
  }

  private static LayoutBuilder barn(ValueType barn, ValueType sack) {
    return Layout.builder(BARN, 5)
        .bigEndianWhen("big")
        .slot(Slot.builder("big", 0, 1, new BooleanType()))
        .slot(Slot.builder("grain", 1, 1, GRAINS))
        .slot(Slot.builder("n", 2, 2, SHORT))
        .slot(Slot.builder("depth", 4, 1, BYTE))
        .slot(Slot.part("title", TEXT, Part.single()))
        .slot(
            Slot.part(
                "sacks",
                sack,
                Part.list()
                    .after("title")
                    .count("n")
                    .with("depth = index() == 0 ? 0 : sacks[index() - 1].depth + 1")))
        .slot(
            Slot.part("sum", INT, Part.single().after("sacks").size("4"))
                .order(Endian.BIG_ENDIAN)
                .checksum(new Checksum("crc32(sacks)", Optional.empty())))
        .slot(
            Slot.part(
                "marks",
                SHORT,
                Part.list().at("lastIndexOf(0x50, 0x4B)").each("2").until("it == 0")))
        .slot(
            Slot.part("note", new BytesType(), Part.single().at("end(sum)").before(List.of(13, 10)))
                .overlay(true))
        .slot(
            Slot.part("loft", barn, Part.single().in("sacks[0].data").file(true))
                .when("count(sacks) > 0")
                .wrapper(Wrapper.OPTIONAL))
        .slot(Slot.part("bits", INT, Part.list().in("note").at("1").size("rest()")).packed(3))
        .slot(Slot.derived("hasEmpty", new BooleanType(), "has(first(sacks, size(it.data) == 0))"));
  }

  private static Layout sack(ValueType barn, ValueType sack) {
    return Layout.builder(SACK, 3)
        .bigEndianWhen("barn.big")
        .slot(Slot.given("barn", barn))
        .slot(Slot.given("big", new BooleanType()))
        .slot(Slot.given("depth", INT).hex(true))
        .slot(Slot.given("grain", GRAINS))
        .slot(Slot.builder("length", 0, 1, BYTE))
        .slot(Slot.builder("link", 1, 2, SHORT))
        .slot(Slot.part("data", new BufferType(), Part.single().size("length")))
        .slot(
            Slot.part("next", sack, Part.single().at("link").with("grain = MILLET"))
                .when("link != 0")
                .wrapper(Wrapper.OPTIONAL))
        .slot(
            Slot.part("names", TEXT, Part.list().in("data").before(List.of(0)))
                .when("grain == RYE"))
        .build();
  }

  private static Enumeration.Constant constant(String name, int code) {
    return new Enumeration.Constant(
        name, "", List.of(new CodeRange(code, code)), new Position(GRAIN, code));
  }
}
