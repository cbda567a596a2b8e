package dev.slotwise.caesar2.save;

import dev.slotwise.Layout;
import dev.slotwise.Slot;
import java.util.List;
import java.util.stream.IntStream;

/**
 * A Caesar II savegame ({@code *.SAV}). It has no magic number and no checksum.
 *
 * <pre>{@code
 * SaveGameWriter save = SaveFiles.edit(Path.of("ROME.SAV"));
 * save.state().setDenarii(50_000);
 * save.writeTo(Path.of("RICH.SAV"));
 * }</pre>
 *
 * <p>The known codes may be incomplete, so every coded slot is an {@code Optional}, which is empty
 * for a code that has no name. The bindings give the number itself too, as in {@code monthCode()}.
 */
@Layout(size = 225_745)
public interface SaveGame {
  /** Everything but the yearly figures. */
  @Slot(offset = 0, size = 221_745)
  GameState state();

  /** The yearly figures, as the ring in which they are stored. */
  @Slot(offset = 221_745, size = 4_000)
  History history();

  /**
   * The history rows in use, oldest first: up to 200 years in this province.
   *
   * <p>A damaged save is read as far as it can be, and never throws: {@link
   * HistorySlots#historyEntries} is held within 0 to 200, and {@link HistorySlots#historyEndPtr} is
   * taken modulo 200.
   */
  default List<HistoryRow> historyByDate() {
    int capacity = HistoryOffsets.ROWS_COUNT;
    int used = Math.max(0, Math.min(state().historyEntries(), capacity));
    int oldest = Math.floorMod((long) state().historyEndPtr() - used, capacity);
    History ring = history();
    return IntStream.range(0, used).mapToObj(age -> ring.rows((oldest + age) % capacity)).toList();
  }
}
