package dev.slotwise.cli.listing;

import dev.slotwise.cli.terminal.Terminal;
import dev.slotwise.cli.terminal.Terminal.Style;
import dev.slotwise.convert.source.JavaPrinter;
import dev.slotwise.convert.source.Snippets;
import dev.slotwise.inspect.NodePath;
import dev.slotwise.inspect.ValueNode;
import dev.slotwise.inspect.find.Match;
import dev.slotwise.inspect.find.Place;
import dev.slotwise.inspect.find.Places;
import dev.slotwise.schema.CharTable;
import dev.slotwise.schema.Kind;
import dev.slotwise.schema.Layout;
import dev.slotwise.schema.QualifiedName;
import dev.slotwise.schema.Slot;
import dev.slotwise.schema.Span;
import dev.slotwise.schema.text.Phrases;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * Prints the places that hold some values, for a person.
 *
 * @param everyReading whether the less likely readings get a line to paste too
 */
public record TextPlaces(Terminal terminal, boolean everyReading) {
  private static final int OTHER_READINGS = 2;

  public void print(Places places) {
    for (Place place : places.best()) {
      place.match(this::linesOf, this::linesOf, this::linesOf).forEach(terminal::println);
    }
    if (places.best().isEmpty()) {
      terminal.println("No place holds the value in every file.");
    } else if (places.count() > places.best().size()) {
      terminal.println(
          "Showing %s of %s places; --limit shows more."
              .formatted(places.best().size(), places.count()));
    }
  }

  /** Returns the type that a slot needs beside it, if that has an alphabet of its own. */
  static Optional<String> alphabetOf(Slot slot) {
    Optional<CharTable> table = slot.kind() == Kind.TEXT ? slot.text().table() : Optional.empty();
    Snippets snippets = new Snippets(QualifiedName::simpleName);
    return table.flatMap(
        letters ->
            letters
                .alphabet()
                .map(name -> snippets.alphabet(letters) + " interface " + name + " {}"));
  }

  private List<String> linesOf(Place.Named place) {
    ValueNode node = place.node();
    return List.of(heading(place, name(node.path()) + ": " + node.typeName()));
  }

  private List<String> linesOf(Place.Unnamed place) {
    Match best = place.readings().get(0);
    Layout layout = place.record().layout();
    String record = layout.name().localName();
    String path = place.record().path().toString();
    Span span = place.slotOf(best).span();
    boolean isInDeclaredGap =
        !layout.impliesGaps() && layout.gaps().stream().anyMatch(gap -> gap.span().overlaps(span));
    List<String> lines = new ArrayList<>();
    lines.add(heading(place, describe(best)));
    lines.add(
        faint(
            "%sto paste into %s%s:"
                .formatted(
                    path.isEmpty() ? "" : "offset " + span.offset() + " of " + path + ", ",
                    record,
                    isInDeclaredGap ? " in place of part of its @Gap" : "")));
    List<Slot> slots =
        (everyReading ? place.readings() : List.of(best)).stream().map(place::slotOf).toList();
    Stream.concat(
            slots.stream().map(JavaPrinter::print),
            slots.stream().flatMap(slot -> alphabetOf(slot).stream()).distinct())
        .forEach(source -> lines.add("    " + source));
    if (!everyReading && place.readings().size() > 1) {
      lines.add(
          faint(
              place.readings().stream()
                  .skip(1)
                  .limit(OTHER_READINGS)
                  .map(
                      other ->
                          other.reading()
                              + (other.offset() == best.offset() ? "" : ", at " + other.offset()))
                  .collect(Collectors.joining("; ", "or ", ""))));
    }
    return lines;
  }

  private List<String> linesOf(Place.Taken place) {
    String where =
        place
            .holder()
            .map(
                node ->
                    "starts at byte %s of %s"
                        .formatted(place.offset() - node.offset(), node.path()))
            .orElse("in bytes that the layout does not describe");
    return List.of(heading(place, describe(place.reading())), faint(where));
  }

  private static String describe(Match match) {
    return match.reading() + (match.mayBeChance() ? "  (may be chance)" : "");
  }

  private String heading(Place place, String rest) {
    String offset = place.offset() + " (" + Phrases.hex(place.offset()) + ")";
    return terminal.styled(Style.FAINT, offset) + "  " + rest;
  }

  private String name(NodePath path) {
    return terminal.styled(Style.NAME, path.toString());
  }

  private String faint(String line) {
    return "    " + terminal.styled(Style.FAINT, line);
  }
}
