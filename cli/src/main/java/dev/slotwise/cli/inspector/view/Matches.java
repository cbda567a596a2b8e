package dev.slotwise.cli.inspector.view;

import dev.slotwise.inspect.Document;
import dev.slotwise.inspect.Node;
import dev.slotwise.inspect.NodePath;
import dev.slotwise.inspect.find.Match;
import dev.slotwise.inspect.find.Place;
import dev.slotwise.inspect.find.Places;
import dev.slotwise.schema.Slot;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.ToLongBiFunction;

/**
 * The places that hold a value which the user knows, best first.
 *
 * @param places how many there are, listed or not
 * @param sawAllValues false if the layout has more values than are compared by path
 */
public record Matches(List<Entry> matches, long places, boolean sawAllValues) {
  /**
   * One place.
   *
   * @param id that of a value which has a name
   * @param place its path, or else that of its record with the offset in that
   * @param readings those that can be named, best first
   */
  public record Entry(
      Optional<String> id,
      long offset,
      long size,
      String place,
      String reading,
      boolean mayBeChance,
      List<Reading> readings) {}

  /** One way to name a place. {@code key} is what to pass back for that. */
  public record Reading(long key, long offset, long size, String reading) {}

  /**
   * Describes the places as they lie in the document that is shown, and leaves out those that it
   * lacks. It need not be among those that were searched.
   *
   * @param keys gives the key for a slot at an offset of the file
   */
  public static Matches of(Places found, Document shown, ToLongBiFunction<Long, Slot> keys) {
    Placing placing = new Placing(shown, keys);
    return new Matches(
        found.best().stream()
            .flatMap(
                place -> place.match(placing::named, placing::unnamed, placing::taken).stream())
            .toList(),
        found.count(),
        found.sawAllValues());
  }

  private record Placing(Document shown, ToLongBiFunction<Long, Slot> keys) {
    Optional<Entry> named(Place.Named place) {
      String path = place.node().path().toString();
      String type = place.node().typeName();
      return Nodes.at(path, shown)
          .map(
              node ->
                  new Entry(
                      Optional.of(path), node.offset(), node.size(), path, type, false, List.of()));
    }

    Optional<Entry> unnamed(Place.Unnamed place) {
      Node record = place.record();
      return Nodes.at(record.path().toString(), shown)
          .flatMap(
              node ->
                  entryOf(
                      within(record, place), place.readings(), node.offset() - record.offset()));
    }

    Optional<Entry> taken(Place.Taken place) {
      return entryOf(
          place.holder().map(node -> within(node, place)).orElse(""),
          place.reading().readings(),
          0);
    }

    /** Takes how much later the place lies in the shown document than in the one searched. */
    private Optional<Entry> entryOf(String place, List<Match> matches, long moved) {
      List<Reading> readings = new ArrayList<>();
      for (Match match : matches) {
        long offset = match.offset() + moved;
        if (match.end() + moved <= shown.bytes().size()) {
          readings.add(
              new Reading(
                  keys.applyAsLong(offset, match.slot()),
                  offset,
                  match.slot().span().size(),
                  match.reading()));
        }
      }
      boolean mayBeChance = matches.get(0).mayBeChance();
      return readings.stream()
          .findFirst()
          .map(
              best ->
                  new Entry(
                      Optional.empty(),
                      best.offset,
                      best.size,
                      place,
                      best.reading,
                      mayBeChance,
                      readings));
    }

    /** The offset in the whole file is shown anyway. */
    private static String within(Node node, Place place) {
      return node.path() instanceof NodePath.Root
          ? ""
          : node.path() + " + " + (place.offset() - node.offset());
    }
  }
}
