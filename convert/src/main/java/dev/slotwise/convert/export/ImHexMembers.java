package dev.slotwise.convert.export;

import dev.slotwise.schema.Kind;
import dev.slotwise.schema.Layout;
import dev.slotwise.schema.Region;
import dev.slotwise.schema.Slot;
import dev.slotwise.schema.SlotGroup;
import dev.slotwise.schema.Span;
import dev.slotwise.schema.StoredBits;
import dev.slotwise.schema.ValueType.NestedType;
import dev.slotwise.schema.text.Escapes;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HexFormat;
import java.util.List;
import java.util.Optional;
import java.util.UUID;

/** Declares the values of a layout in one byte order: its head, and the values that parts hold. */
record ImHexMembers(Layout layout, ImHexTypes types) {
  private static final HexFormat ESCAPED = HexFormat.of().withPrefix("\\x").withUpperCase();

  /** A pattern shows what is stored, and its comments say what that means. */
  static Slot shown(Slot slot) {
    return slot.isPacked() ? Catalogue.packedBytes(slot) : Catalogue.storedForm(slot);
  }

  static String literal(byte[] bytes) {
    return '"' + ESCAPED.formatHex(bytes) + '"';
  }

  String head() {
    Identifiers names = types.membersOf(layout);
    StringBuilder body = new StringBuilder();
    for (Region region : layout.regions()) {
      int offset = region.span().offset();
      body.append(
          region.<String>match(
              this::of,
              gap -> "u8 " + names.claim("gap_" + offset) + "[" + gap.span().size() + "];\n",
              magic ->
                  "type::Magic<%s> %s;\n"
                      .formatted(literal(magic.toByteArray()), names.claim("magic_" + offset))));
    }
    return body + of(layout.overlays(), false);
  }

  /** Declares a part's value, or with a length so many numbers, units of text or bytes. */
  String value(Slot part, Optional<String> length, String place) {
    return typeOf(part)
        .map(
            type ->
                length
                    .map(
                        units ->
                            "%s %s[%s]%s%s;\n"
                                .formatted(
                                    type, types.idOf(layout, part), units, place, comment(part)))
                    .orElseGet(() -> plain(part, type, "", place)))
        .orElseGet(() -> bitfield(List.of(part), "", place));
  }

  /** Returns whether a list can be an array of its type, with no struct for each element. */
  boolean isPlainNumber(Slot list) {
    Kind kind = shown(list).kind();
    return (kind == Kind.INTEGER || kind == Kind.FLOAT) && typeOf(list).isPresent();
  }

  private String of(SlotGroup group) {
    Span span = group.span();
    return Catalogue.isTangled(layout, group)
        ? "u8 %s[%s];\n"
                .formatted(types.membersOf(layout).claim("bytes_" + span.offset()), span.size())
            + of(group.slots(), false)
        : of(group.slots(), true);
  }

  /**
   * Declares slots. If they are {@code owners} of their bytes, the first is an ordinary member,
   * which advances ImHex's position. Every other one is placed at its offset with {@code @}.
   */
  private String of(List<Slot> slots, boolean owners) {
    StringBuilder lines = new StringBuilder();
    for (List<Slot> group : grouped(slots)) {
      Slot first = group.get(0);
      String place =
          owners && lines.isEmpty() ? "" : " @ addressof(this) + " + first.span().offset();
      String counts = shown(first).isArray() ? "[" + Comments.product(first) + "]" : "";
      Optional<String> type = typeOf(first);
      String line =
          type.isPresent()
              ? plain(first, type.get(), counts, place)
              : bitfield(group, counts, place);
      // An overlay with magic is one case of a union, and the bytes may hold another.
      boolean mayFail =
          first.overlay() && first.nested().filter(NestedType::holdsMagic).isPresent();
      lines.append(mayFail ? ImHexStruct.tried(line) : line);
    }
    return lines.toString();
  }

  private String plain(Slot declared, String type, String counts, String place) {
    Slot slot = shown(declared);
    String length =
        switch (slot.kind()) {
          case TEXT -> "[" + slot.elementSize() / slot.text().unitSize() + "]";
          case UUID, BYTES -> "[" + slot.elementSize() + "]";
          case INTEGER, SCALED, TIME, DOS_TIME, FLAGS, FLOAT, BOOLEAN, ENUM, LAYOUT -> "";
        };
    boolean bigEndianEnum =
        slot.enumType().isPresent() && Catalogue.bitsOf(layout, slot).isBigEndian();
    boolean wrapped = slot.isArray() && (!length.isEmpty() || bigEndianEnum);
    String member = wrapped ? element(slot, type + " value" + length) : type;
    String name = types.idOf(layout, declared) + (slot.isArray() ? counts : length);
    return member + " " + name + place + comment(declared) + ";\n";
  }

  /**
   * Returns a struct of one member, to make an array of. ImHex has no array of arrays, and an array
   * of enums or bitfields resets their byte order to little-endian. A struct's member keeps its
   * own.
   */
  private String element(Slot slot, String member) {
    return types.helper("struct", slot.name() + "Element", member + ";\n");
  }

  /**
   * A little-endian bitfield lists its fields from the lowest bit, a big-endian one from the
   * highest.
   */
  private String bitfield(List<Slot> group, String counts, String place) {
    Slot first = group.get(0);
    StoredBits whole = Catalogue.bitsOf(layout, first).container();
    List<String> fields = new ArrayList<>();
    int next = 0;
    for (Slot slot : group) {
      StoredBits stored = Catalogue.bitsOf(layout, slot);
      if (stored.shift() > next) {
        fields.add("padding : " + (stored.shift() - next) + ";\n");
      }
      String kind =
          slot.enumType()
              .map(type -> types.enumOf(type.enumeration(), stored) + " ")
              .orElse(slot.kind() == Kind.BOOLEAN ? "bool " : stored.signed() ? "signed " : "");
      fields.add(kind + types.idOf(layout, slot) + " : " + stored.bits() + comment(slot) + ";\n");
      next = stored.shift() + stored.bits();
    }
    if (next < whole.bits()) {
      fields.add("padding : " + (whole.bits() - next) + ";\n");
    }
    if (whole.isBigEndian()) {
      Collections.reverse(fields);
    }
    String typeName = types.nameOf(layout.name()) + "Bits" + first.span().offset();
    String type = types.helper("bitfield", typeName, String.join("", fields));
    String name =
        first.isArray() && group.size() == 1
            ? types.idOf(layout, first)
            : types.membersOf(layout).claim("bits_" + first.span().offset());
    String ordered = (whole.isBigEndian() ? "be " : "le ") + type;
    boolean wrapped = first.isArray() && whole.isBigEndian();
    String declared = wrapped ? element(first, ordered + " bits [[inline]]") : ordered;
    String inline = first.isArray() ? "" : " [[inline]]";
    return declared + " " + name + counts + place + inline + ";\n";
  }

  /** Joins neighbours in file order that can be fields of one bitfield. */
  private List<List<Slot>> grouped(List<Slot> slots) {
    List<List<Slot>> groups = new ArrayList<>();
    for (int i = 0; i < slots.size(); i++) {
      if (i == 0 || !continues(slots.get(i - 1), slots.get(i))) {
        groups.add(new ArrayList<>());
      }
      groups.get(groups.size() - 1).add(slots.get(i));
    }
    return groups;
  }

  private boolean continues(Slot before, Slot slot) {
    if (before.mask().isEmpty() || slot.mask().isEmpty() || !before.span().equals(slot.span())) {
      return false;
    }
    StoredBits lower = Catalogue.bitsOf(layout, before);
    StoredBits upper = Catalogue.bitsOf(layout, slot);
    return lower.container().equals(upper.container())
        && lower.shift() + lower.bits() <= upper.shift();
  }

  private Optional<String> typeOf(Slot slot) {
    return new ImHexElement(layout, shown(slot), types).type();
  }

  String comment(Slot slot) {
    String doc = Comments.ofFlat(layout, slot);
    return doc.isEmpty() ? "" : " [[comment(" + Escapes.quoted(Comments.inert(doc)) + ")]]";
  }
}
