package dev.slotwise.cli.caesar2.map;

import dev.slotwise.caesar2.save.GameStateReader;
import dev.slotwise.cli.caesar2.picture.Colouring;
import dev.slotwise.cli.caesar2.picture.Colours;
import dev.slotwise.cli.caesar2.picture.Scale;
import dev.slotwise.cli.caesar2.picture.Swatch;
import dev.slotwise.cli.caesar2.picture.Tile;
import dev.slotwise.convert.doc.Javadoc;
import dev.slotwise.inspect.Document;
import dev.slotwise.inspect.InspectException;
import dev.slotwise.inspect.ValueNode;
import dev.slotwise.schema.json.SchemaReader;
import dev.slotwise.schema.text.Phrases;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.util.Arrays;
import java.util.List;
import java.util.NavigableMap;
import java.util.TreeMap;

/**
 * Colours a grid by one slot of its cells: a colour for each value, or where those are many, for
 * each range.
 */
public final class HeatMap implements Colouring {
  private static final int MOST_SINGLE_VALUES = 16;

  /** Stands for a cell to which an overlay does not apply. No slot of a cell can hold it. */
  private static final long ABSENT = Long.MIN_VALUE;

  /** Pale to dark, so that the order holds in grey and for the colour-blind. */
  private static final List<Integer> RAMP =
      List.of(0xFFF6CC, 0xFDBE55, 0xE8602C, 0xA51F55, 0x3A1258);

  private final String caption;
  private final int side;
  private final long[] values;

  /** Each swatch, under the least value that it stands for. */
  private final NavigableMap<Long, Swatch> bands = new TreeMap<>();

  /**
   * The {@code slot} reads from the buffer {@code current}, so each cell is copied there in turn.
   */
  private HeatMap(ValueNode slot, ByteBuffer current, List<ByteBuffer> cells, int side) {
    this.side = side;
    this.caption = slot.path() + ": " + Javadoc.summary(slot.slot().doc());
    this.values = new long[cells.size()];
    NavigableMap<Long, String> shown = new TreeMap<>();
    for (int i = 0; i < values.length; i++) {
      current.clear().put(cells.get(i));
      values[i] = slot.applies() ? slot.bits().read(slot.bytes()) : ABSENT;
      shown.putIfAbsent(values[i], values[i] == ABSENT ? "none" : slot.display());
    }
    NavigableMap<Long, String> present = shown.tailMap(ABSENT, false);
    NavigableMap<Long, String> labels = new TreeMap<>(shown.headMap(ABSENT, true));
    labels.putAll(
        present.size() <= MOST_SINGLE_VALUES
            ? present
            : ranges(present.firstKey(), present.lastKey()));
    for (Long least : labels.keySet()) {
      long count = Arrays.stream(values).filter(v -> least.equals(labels.floorKey(v))).count();
      double share = bands.size() / Math.max(1.0, labels.size() - 1);
      String label = labels.get(least) + ": " + Phrases.counted(count, "cell");
      bands.put(least, Swatch.of(label, Colours.along(RAMP, share)));
    }
  }

  /**
   * Returns the heat map of a slot, such as {@code landValue}.
   *
   * @throws InspectException if the grid's cells have no such slot; it suggests the nearest
   */
  public static HeatMap of(GameStateReader state, Grid grid, String name) throws IOException {
    ByteBuffer bytes = ByteBuffer.allocate(grid.cells(state).get(0).limit());
    Document cell = Document.wrap(SchemaReader.ofClass(grid.cellLayout()), bytes);
    // A path would refuse an overlay that does not apply to this blank cell.
    ValueNode slot =
        cell.root().layout().overlays().stream()
            .filter(overlay -> overlay.name().equals(name))
            .map(overlay -> (ValueNode) cell.root().child(overlay))
            .findFirst()
            .orElseGet(() -> cell.value(name));
    return new HeatMap(slot, bytes, grid.cells(state), grid.side());
  }

  private static NavigableMap<Long, String> ranges(long least, long most) {
    Scale scale = Scale.covering(least, most, MOST_SINGLE_VALUES - 1);
    NavigableMap<Long, String> labels = new TreeMap<>();
    for (long start = scale.first(); start <= most; start += scale.step()) {
      long from = Math.max(start, least);
      long to = Math.min(start + scale.step() - 1, most);
      labels.put(from, from == to ? Long.toString(from) : from + " to " + to);
    }
    return labels;
  }

  @Override
  public String caption() {
    return caption;
  }

  @Override
  public List<Swatch> legend() {
    return List.copyOf(bands.values());
  }

  @Override
  public Tile tileAt(int y, int x) {
    return Tile.plain(bands.floorEntry(values[y * side + x]).getValue().colour());
  }
}
