package dev.slotwise.convert.source;

import dev.slotwise.schema.ByteLists;
import dev.slotwise.schema.CharTable;
import dev.slotwise.schema.QualifiedName;
import dev.slotwise.schema.Slot;
import dev.slotwise.schema.text.Escapes;
import dev.slotwise.schema.text.Phrases;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.function.Function;
import java.util.stream.Collectors;

/** Prints single annotations and methods, for a source file that exists already. */
public final class Snippets {
  private final TypeSpelling spelling;

  /** Takes how that file spells a type of Slotwise or of the JDK. */
  public Snippets(Function<QualifiedName, String> libraries) {
    this(TypeSpelling.forPasting(libraries));
  }

  Snippets(TypeSpelling spelling) {
    this.spelling = spelling;
  }

  public List<String> annotationsOf(Slot slot) {
    return new SlotSource(slot, spelling).annotations();
  }

  public String methodOf(Slot slot) {
    return new SlotSource(slot, spelling).method();
  }

  /** Returns the annotation of a type that declares an alphabet. */
  public String alphabet(CharTable table) {
    String end =
        table.end().isPresent() ? "end = " + Phrases.hex(table.end().getAsInt()) + ", " : "";
    String runs = table.runs().stream().map(Escapes::quoted).collect(Collectors.joining(", "));
    return "@%s(%svalue = {%s})".formatted(spelling.ours("Alphabet"), end, runs);
  }

  /** Returns the annotation of a layout that has some bytes, each from 0 to 255, at an offset. */
  public String magic(int offset, List<Integer> bytes) {
    String content =
        bytes.stream().allMatch(value -> value >= ' ' && value <= '~')
            ? "text = "
                + Escapes.quoted(new String(ByteLists.toArray(bytes), StandardCharsets.US_ASCII))
            : "bytes = " + SlotSource.arrayOf(bytes);
    return "@%s(offset = %s, %s)".formatted(spelling.ours("Magic"), offset, content);
  }
}
