package dev.slotwise.random;

import java.nio.charset.Charset;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

/** Names what a drawing holds, and all that a run should meet. */
final class Census {
  private Census() {}

  static void take(Drawing drawing, Tally tally) {
    for (DrawnLayout layout : drawing.layouts()) {
      tally.add("layouts");
      tally.add("slots", layout.slots().size());
      tally.add("expressions", layout.expressions().count());
      layout.slots().stream()
          .flatMap(slot -> traitsOf(slot, layout))
          .forEach(trait -> tally.add("slot " + trait));
      layout.expressions().flatMap(Expr::walk).forEach(part -> tally.add("term " + part.form()));
    }
  }

  /** Returns the names that the tally of a run should have. */
  static List<String> everything() {
    Stream<String> traits =
        Stream.of(
                Stream.of(Kind.class.getPermittedSubclasses()).map(Class::getSimpleName),
                names(Coding.values()),
                names(Spelling.Wrapper.values()),
                Stream.of(
                    "packed",
                    "interlocked",
                    "mixed orders",
                    "alphabet",
                    "table",
                    "range",
                    "hex",
                    "when",
                    "checksum"))
            .flatMap(names -> names);
    Stream<String> forms =
        Stream.of(
                names(Operator.values()),
                names(Expr.Prefixed.Prefix.values()),
                names(Digest.values()),
                Stream.of(
                    "literal",
                    "size",
                    "count",
                    "Either",
                    "Read",
                    "Has",
                    "Computed",
                    "is text",
                    "is constant"))
            .flatMap(names -> names);
    return Stream.of(
            traits.map(trait -> "slot " + trait),
            forms.map(form -> "term " + form),
            Stream.of(
                    "Choice", "Time", "BCD", "SEVEN_BITS", "OCTAL_TEXT", "DECIMAL_TEXT", "DOS_TIME")
                .flatMap(reason -> Stream.of("valid " + reason, "invalid " + reason)),
            names(Question.Sort.values())
                .flatMap(sort -> Stream.of(sort + " true", sort + " false")),
            Stream.of("writes", "refused writes", "seals", "refused seals")
                .flatMap(what -> Stream.of(what, "inspect " + what)),
            Stream.of(
                "DERIVED number",
                "DERIVED none",
                "HAS none",
                "files",
                "refused files",
                "refused as absent"))
        .flatMap(names -> names)
        .toList();
  }

  /** Returns the layers of an encoding at which bytes may turn out to be no value. */
  static Stream<String> reasonsForNoValue(Encoding encoding) {
    Coding coding = encoding.coding();
    Kind kind = encoding.kind();
    if (coding.isText()
        || coding == Coding.BCD
        || coding == Coding.SEVEN_BITS
        || coding == Coding.DOS_TIME) {
      return Stream.of(coding.name());
    }
    return kind instanceof Kind.Choice || kind instanceof Kind.Time
        ? Stream.of(kind.getClass().getSimpleName())
        : Stream.empty();
  }

  private static Stream<String> traitsOf(Claim.Slot slot, DrawnLayout layout) {
    Encoding encoding = slot.encoding();
    List<Claim.Slot> interlocked = layout.interlockedWith(slot);
    Optional<Script> script =
        encoding.kind() instanceof Kind.Text text ? Optional.of(text.script()) : Optional.empty();
    Map<String, Boolean> traits =
        Map.of(
            "packed", encoding.cell().packed(),
            "interlocked", !interlocked.isEmpty(),
            "mixed orders",
                interlocked.stream()
                    .anyMatch(other -> layout.orderOf(other) != layout.orderOf(slot)),
            "alphabet", script.filter(Script.Alphabet.class::isInstance).isPresent(),
            "table", script.filter(Census::needsTable).isPresent(),
            "range", !encoding.limits().equals(Limits.NONE),
            "hex", slot.spelling().hex(),
            "when", slot.when().isPresent(),
            "checksum",
                layout.checksums().stream().anyMatch(sum -> sum.slot().name().equals(slot.name())));
    return Stream.concat(
        Stream.of(
            encoding.kind().getClass().getSimpleName(),
            encoding.coding().name(),
            slot.spelling().wrapper().name()),
        traits.entrySet().stream().filter(Map.Entry::getValue).map(Map.Entry::getKey));
  }

  private static boolean needsTable(Script script) {
    return script instanceof Script.Standard standard
        && !standard.charset().getClass().getModule().equals(Charset.class.getModule());
  }

  private static Stream<String> names(Enum<?>[] constants) {
    return Stream.of(constants).map(Enum::name);
  }
}
