package dev.slotwise.cli.inspector.view;

import dev.slotwise.inspect.Document;
import dev.slotwise.inspect.GapNode;
import dev.slotwise.inspect.Node;
import dev.slotwise.inspect.NodePath;
import dev.slotwise.inspect.ValueNode;
import dev.slotwise.inspect.find.Found;
import dev.slotwise.inspect.find.Match;
import dev.slotwise.inspect.query.Locator;
import java.util.Comparator;
import java.util.List;
import java.util.function.ToLongFunction;

/**
 * The places that hold a value which the user knows, best first.
 *
 * @param places how many there are, listed or not
 */
public record Matches(List<Entry> matches, long places) {
  /**
   * One reading of one place.
   *
   * @param key what to pass back to name it
   * @param place the path of what has a name, or else the record and the offset in that
   * @param alternatives less likely readings of the same place
   */
  public record Entry(
      long key,
      long offset,
      long size,
      String place,
      String reading,
      boolean mayBeChance,
      List<Entry> alternatives) {}

  /** Describes what was found in a document, which may be shorter than those that were searched. */
  public static Matches of(Found found, Document document, ToLongFunction<Match> keys) {
    return new Matches(entriesOf(found.matches(), document, keys), found.places());
  }

  private static List<Entry> entriesOf(
      List<Match> matches, Document document, ToLongFunction<Match> keys) {
    return matches.stream()
        .filter(match -> match.end() <= document.bytes().size())
        .map(
            match ->
                new Entry(
                    keys.applyAsLong(match),
                    match.offset(),
                    match.slot().span().size(),
                    placeOf(match, document),
                    match.reading(),
                    match.mayBeChance(),
                    entriesOf(match.alternatives(), document, keys)))
        .toList();
  }

  private static String placeOf(Match match, Document document) {
    int bits = document.root().layout().maskOfByte(match.slot(), 0);
    return Locator.at(document.root(), match.offset()).stream()
        .filter(location -> bits == 0 || (location.bits() & bits) != 0)
        .map(location -> location.node() instanceof GapNode gap ? gap.owner() : location.node())
        .min(Comparator.comparingLong(Node::size))
        .filter(node -> !(node.path() instanceof NodePath.Root))
        .map(
            node ->
                node.offset() == match.offset() && node instanceof ValueNode
                    ? node.path().toString()
                    : node.path() + " + " + (match.offset() - node.offset()))
        .orElse("");
  }
}
