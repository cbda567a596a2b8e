package dev.slotwise.convert.source;

import dev.slotwise.schema.Dimension;
import dev.slotwise.schema.Kind;
import dev.slotwise.schema.Slot;
import dev.slotwise.schema.Span;
import dev.slotwise.schema.text.Phrases;
import java.util.StringJoiner;
import java.util.function.Function;
import java.util.stream.Collectors;

/** A slot as a line of Java, with only the annotations that it needs. */
record SlotSource(Slot slot, TypeSpelling spelling) {
  String declaration() {
    StringJoiner line = new StringJoiner(" @", "@", " " + method());
    if (!slot.isDerived()) {
      addPlace(line);
    }
    new MeaningSource(slot, spelling).annotations().forEach(line::add);
    if (slot.overlay()) {
      line.add(spelling.ours("Overlay"));
    }
    return line.toString();
  }

  /** Returns the method alone, as an override has it. */
  String method() {
    return "%s %s(%s);"
        .formatted(spelling.of(slot), slot.name(), joined(dimension -> "int " + dimension.name()));
  }

  private void addPlace(StringJoiner line) {
    Span span = slot.span();
    line.add(
        "%s(offset = %s, size = %s%s)"
            .formatted(
                spelling.ours("Slot"), span.offset(), span.size(), spelling.order(slot.order())));
    if (slot.isArray()) {
      String counts = joined(dimension -> Integer.toString(dimension.count()));
      line.add(
          spelling.ours("Count")
              + (slot.dimensions().size() > 1 ? "({" + counts + "})" : "(" + counts + ")"));
    }
    slot.traits().packed().ifPresent(bits -> line.add(spelling.ours("Packed") + "(" + bits + ")"));
    slot.mask()
        .ifPresent(mask -> line.add(Phrases.bits(mask).replace("@Bits", spelling.ours("Bits"))));
    if (needsSign()) {
      line.add(spelling.ours(slot.width().signed() ? "Signed" : "Unsigned"));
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
