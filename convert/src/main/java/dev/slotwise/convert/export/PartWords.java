package dev.slotwise.convert.export;

import dev.slotwise.schema.ByteLists;
import dev.slotwise.schema.Kind;
import dev.slotwise.schema.Layout;
import dev.slotwise.schema.Part;
import dev.slotwise.schema.Slot;
import dev.slotwise.schema.expr.PartTerms;
import java.util.HexFormat;
import java.util.List;
import java.util.Optional;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;

/**
 * Says in words where a part lies.
 *
 * @param code marks up an expression or a name
 */
record PartWords(Layout owner, Slot slot, UnaryOperator<String> code) {
  String place() {
    Part part = slot.part();
    if (part.isInTail()) {
      return "after " + part.after().map(code).orElse("the head");
    }
    return joined(
        " ",
        List.of(
            part.at().map(at -> "at " + code.apply(at)),
            part.in().map(in -> "in " + code.apply(in))));
  }

  String length() {
    Part part = slot.part();
    String before = HexFormat.ofDelimiter(" ").formatHex(ByteLists.toArray(part.before()));
    String stated =
        joined(
            ", ",
            List.of(
                part.size().map(this::bytes),
                part.count()
                    .map(
                        count ->
                            code.apply(count) + (count.equals("1") ? " element" : " elements")),
                part.until().map(test -> "until " + code.apply(test)),
                Optional.of(before)
                    .filter(bytes -> !bytes.isEmpty())
                    .map(bytes -> "up to the bytes " + code.apply(bytes))));
    String implied =
        part.isList() || slot.kind() == Kind.BYTES
            ? "the rest of the room"
            : slot.kind() == Kind.TEXT ? "through the end of the text" : "its own size";
    return (stated.isEmpty() ? implied : stated)
        + part.each().map(each -> ", " + bytes(each) + " each").orElse("");
  }

  /** Returns sentences on what a held layout is passed, which are none for any other part. */
  String passing() {
    List<Slot> givens = slot.kind() == Kind.LAYOUT ? slot.layout().givens() : List.of();
    String entries =
        givens.stream()
            .flatMap(given -> new PartTerms(owner, slot).entryFor(given).stream())
            .map(code)
            .collect(Collectors.joining(", "));
    return joined(
        " ",
        List.of(
            Optional.of("Passes " + entries + ".").filter(unused -> !entries.isEmpty()),
            Optional.of("A file of its own: places in it count from its start.")
                .filter(unused -> slot.part().isFile())));
  }

  private String bytes(String size) {
    return code.apply(size) + (size.equals("1") ? " byte" : " bytes");
  }

  private static String joined(String separator, List<Optional<String>> phrases) {
    return phrases.stream().flatMap(Optional::stream).collect(Collectors.joining(separator));
  }
}
