package dev.slotwise.convert.source;

import dev.slotwise.schema.Dimension;
import dev.slotwise.schema.Kind;
import dev.slotwise.schema.Pad;
import dev.slotwise.schema.Sign;
import dev.slotwise.schema.Slot;
import dev.slotwise.schema.Span;
import dev.slotwise.schema.ValueType.TextType;
import dev.slotwise.schema.text.Escapes;
import dev.slotwise.schema.text.Phrases;
import java.util.StringJoiner;
import java.util.function.Function;
import java.util.stream.Collectors;

/** A slot as a line of Java, with only the annotations that it needs. */
record SlotSource(Slot slot, TypeSpelling spelling) {
  String declaration() {
    StringJoiner line = new StringJoiner(" @", "@", " " + method());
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
    slot.mask()
        .ifPresent(mask -> line.add(Phrases.bits(mask).replace("@Bits", spelling.ours("Bits"))));
    if (needsSign()) {
      line.add(spelling.ours(slot.width().signed() ? "Signed" : "Unsigned"));
    }
    if (slot.kind() == Kind.TEXT) {
      line.add(text(slot.text()));
    }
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

  /** Bit fields and codes are unsigned by default, and an integer as wide as its type is signed. */
  private boolean needsSign() {
    if (slot.mask().isPresent() || slot.kind() != Kind.INTEGER) {
      return slot.sign() == Sign.SIGNED;
    }
    return !slot.width().signed() || slot.width().bits() < slot.primitive().bits();
  }

  private String text(TextType text) {
    String pad = text.pad() == Pad.NUL ? "" : ", pad = " + spelling.ours("Pad") + "." + text.pad();
    return spelling.ours("Text") + "(charset = " + Escapes.quoted(text.charset()) + pad + ")";
  }

  private String joined(Function<Dimension, String> part) {
    return slot.dimensions().stream().map(part).collect(Collectors.joining(", "));
  }
}
