package dev.slotwise.inspect.find;

import dev.slotwise.inspect.Document;
import dev.slotwise.inspect.GapNode;
import dev.slotwise.inspect.InspectException;
import dev.slotwise.inspect.LayoutNode;
import dev.slotwise.inspect.Node;
import dev.slotwise.inspect.ValueNode;
import dev.slotwise.inspect.io.Bytes;
import dev.slotwise.inspect.query.Location;
import dev.slotwise.inspect.query.Locator;
import dev.slotwise.schema.Endian;
import dev.slotwise.schema.Layout;
import dev.slotwise.schema.Slot;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.LongFunction;
import java.util.function.Predicate;
import java.util.stream.Stream;

/**
 * Finds values in documents of one layout. The layout's own values are compared by path, so they
 * may lie anywhere in each file. All else is compared by its distance from the layout's start.
 */
public final class LayoutFinder {
  /** The most values of a layout that are compared by path. Bytes have no such limit. */
  public static final int MOST_VALUES = 4_000_000;

  /** The bytes of a file from where its layout starts. */
  private record Rest(Bytes whole, long start) implements Bytes {
    @Override
    public long size() {
      return whole.size() - start;
    }

    @Override
    public ByteBuffer read(long offset, int size) {
      return whole.read(start + offset, size);
    }

    @Override
    public void write(long offset, ByteBuffer bytes) {
      whole.write(start + offset, bytes);
    }
  }

  private final LayoutNode root;

  private LayoutFinder(LayoutNode root) {
    this.root = root;
  }

  /**
   * Returns at most so many places: first those that surely hold the values, then the other named
   * ones, and then those that chance may have given.
   *
   * @throws InspectException as {@link Finder#find(List, List)} does
   */
  public static Places find(List<Document> documents, List<String> values, int most) {
    List<LayoutNode> roots = documents.stream().map(Document::root).toList();
    List<Bytes> files =
        documents.stream().<Bytes>map(one -> new Rest(one.bytes(), one.root().offset())).toList();
    Optional<Endian> order =
        roots.stream()
            .findFirst()
            .map(LayoutNode::layout)
            .filter(layout -> layout.bigEndianWhen().isEmpty())
            .flatMap(Layout::order);
    Found found = Finder.find(files, values, order, most);
    NamedValues named = new NamedValues(roots, values);
    LayoutFinder finder = new LayoutFinder(roots.get(0));
    Set<Place> sure = new LinkedHashSet<>();
    Set<Place> likely = new LinkedHashSet<>();
    List<Place> doubtful = new ArrayList<>();
    for (Match relative : found.matches()) {
      Match match = relative.movedBy(finder.root.offset());
      List<Place> names = namesOf(match, named.found());
      if (!names.isEmpty()) {
        (match.mayBeChance() ? likely : sure).addAll(names);
      } else {
        (match.mayBeChance() ? doubtful : sure).add(finder.placeOf(match));
      }
    }
    named.found().forEach(node -> likely.add(new Place.Named(node)));
    List<Place> all =
        Stream.of(sure, likely, doubtful).flatMap(Collection::stream).distinct().toList();
    return new Places(
        all.stream().limit(most).toList(), Math.max(found.places(), all.size()), named.sawAll());
  }

  /** Returns the values that share a byte with every reading, and so hold more than its padding. */
  private static List<Place> namesOf(Match match, List<ValueNode> named) {
    long start = match.readings().stream().mapToLong(Match::offset).max().orElseThrow();
    long end = match.readings().stream().mapToLong(Match::end).min().orElseThrow();
    return named.stream()
        .filter(node -> node.offset() < end && start < node.offset() + node.size())
        .<Place>map(Place.Named::new)
        .toList();
  }

  private Place placeOf(Match match) {
    Map<Long, List<Location>> known = new HashMap<>();
    LongFunction<List<Location>> at =
        offset -> known.computeIfAbsent(offset, wanted -> Locator.at(root, wanted));
    for (Match best : match.readings()) {
      Optional<LayoutNode> record = recordWithRoomFor(best, at);
      if (record.isPresent()) {
        String path = record.get().path().toString();
        Predicate<Match> fitsToo =
            reading ->
                recordWithRoomFor(reading, at)
                    .filter(other -> other.path().toString().equals(path))
                    .isPresent();
        return new Place.Unnamed(record.get(), match.readings().stream().filter(fitsToo).toList());
      }
    }
    Stream<Node> holders = at.apply(match.offset()).stream().map(Location::node);
    return new Place.Taken(
        match, holders.filter(node -> !(node instanceof LayoutNode)).findFirst());
  }

  /** Returns the record in which a reading takes only bits that have no name. */
  private static Optional<LayoutNode> recordWithRoomFor(
      Match reading, LongFunction<List<Location>> at) {
    return at.apply(reading.offset()).stream()
        .sorted(Comparator.comparing(Location::inOverlay))
        .map(location -> location.node() instanceof GapNode gap ? gap.owner() : location.node())
        .filter(LayoutNode.class::isInstance)
        .map(LayoutNode.class::cast)
        .filter(record -> hasRoom(record, reading))
        .findFirst();
  }

  private static boolean hasRoom(LayoutNode record, Match reading) {
    Layout layout = record.layout();
    if (reading.end() - record.offset() > layout.size()) {
      return false;
    }
    Slot slot = reading.at((int) (reading.offset() - record.offset()), "value");
    // The spare bits of an array can only be named by another array.
    Predicate<Slot> clashes =
        other ->
            !other.overlay()
                && other.span().overlaps(slot.span())
                && (other.isArray() || layout.firstSharedByte(slot, other).isPresent());
    return layout.slots().stream().noneMatch(clashes)
        && layout.magic().stream().noneMatch(magic -> magic.span().overlaps(slot.span()));
  }
}
