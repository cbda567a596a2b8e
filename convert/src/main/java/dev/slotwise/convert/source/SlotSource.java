package dev.slotwise.convert.source;

import dev.slotwise.schema.ByteLists;
import dev.slotwise.schema.Dimension;
import dev.slotwise.schema.Kind;
import dev.slotwise.schema.Part;
import dev.slotwise.schema.Slot;
import dev.slotwise.schema.Span;
import dev.slotwise.schema.text.Escapes;
import dev.slotwise.schema.text.Phrases;
import java.util.ArrayList;
import java.util.HexFormat;
import java.util.List;
import java.util.Optional;
import java.util.StringJoiner;
import java.util.function.BiConsumer;
import java.util.function.Function;
import java.util.stream.Collectors;

/** A slot as a line of Java, with only the annotations that it needs. */
record SlotSource(Slot slot, TypeSpelling spelling) {
  String declaration() {
    return String.join(" ", annotations()) + " " + method();
  }

  List<String> annotations() {
    List<String> found = new ArrayList<>();
    if (slot.isGiven()) {
      found.add(spelling.ours("Given"));
    } else if (slot.isStored()) {
      found.add(slot.isPart() ? part(slot.part()) : slot(slot.span()));
      addShape(found);
    }
    found.addAll(new MeaningSource(slot, spelling).annotations());
    if (slot.overlay()) {
      found.add(spelling.ours("Overlay"));
    }
    return found.stream().map(annotation -> "@" + annotation).toList();
  }

  /** Returns the method alone, as an override has it. */
  String method() {
    return "%s %s(%s);"
        .formatted(spelling.of(slot), slot.name(), joined(dimension -> "int " + dimension.name()));
  }

  static String arrayOf(List<Integer> bytes) {
    HexFormat hex = HexFormat.ofDelimiter(", ").withPrefix("0x").withUpperCase();
    return "{" + hex.formatHex(ByteLists.toArray(bytes)) + "}";
  }

  private String slot(Span span) {
    return "%s(offset = %s, size = %s%s)"
        .formatted(spelling.ours("Slot"), span.offset(), span.size(), spelling.order(slot.order()));
  }

  private String part(Part part) {
    StringJoiner elements = new StringJoiner(", ", "(", ")").setEmptyValue("");
    BiConsumer<String, Optional<String>> add =
        (name, text) -> text.ifPresent(value -> elements.add(name + " = " + Escapes.quoted(value)));
    add.accept("in", part.in());
    add.accept("at", part.at());
    add.accept("after", part.after());
    add.accept("size", part.size());
    add.accept("count", part.count());
    add.accept("until", part.until());
    add.accept("each", part.each());
    if (!part.before().isEmpty()) {
      elements.add("before = " + arrayOf(part.before()));
    }
    if (!part.with().isEmpty()) {
      String entries = part.with().stream().map(Escapes::quoted).collect(Collectors.joining(", "));
      elements.add("with = " + (part.with().size() > 1 ? "{" + entries + "}" : entries));
    }
    if (part.isFile()) {
      elements.add("file = true");
    }
    slot.order().ifPresent(order -> elements.add("order = " + spelling.of(order)));
    return spelling.ours("Part") + elements;
  }

  private void addShape(List<String> found) {
    if (slot.isArray()) {
      String counts = joined(dimension -> Integer.toString(dimension.count()));
      found.add(
          spelling.ours("Count")
              + (slot.dimensions().size() > 1 ? "({" + counts + "})" : "(" + counts + ")"));
    }
    slot.traits().packed().ifPresent(bits -> found.add(spelling.ours("Packed") + "(" + bits + ")"));
    slot.mask()
        .ifPresent(mask -> found.add(Phrases.bits(mask).replace("@Bits", spelling.ours("Bits"))));
    if (needsSign()) {
      found.add(spelling.ours(slot.width().signed() ? "Signed" : "Unsigned"));
    }
  }

  /** Bit fields and codes are unsigned by default, and an integer as wide as its type is signed. */
  private boolean needsSign() {
    if (slot.isBitField() || !slot.kind().isCount() || !slot.takesSign()) {
      return slot.width().signed();
    }
    int typeBits = slot.kind() == Kind.INTEGER ? slot.primitive().bits() : Long.SIZE;
    return !slot.width().signed() || slot.width().bits() < typeBits;
  }

  private String joined(Function<Dimension, String> part) {
    return slot.dimensions().stream().map(part).collect(Collectors.joining(", "));
  }
}
