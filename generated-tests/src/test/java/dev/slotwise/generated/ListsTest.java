package dev.slotwise.generated;

import static com.google.common.truth.Truth.assertThat;
import static dev.slotwise.generated.Hex.bytes;
import static dev.slotwise.generated.Hex.hex;
import static org.junit.jupiter.api.Assertions.assertThrows;

import dev.slotwise.Count;
import dev.slotwise.Layout;
import dev.slotwise.Slot;
import java.nio.ByteBuffer;
import java.util.Collections;
import java.util.Comparator;
import java.util.Iterator;
import java.util.List;
import java.util.NoSuchElementException;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ListsTest {
  @Layout(size = 12)
  interface Road {
    @Slot(offset = 0, size = 2)
    @Count(2)
    byte lane(int index);

    @Slot(offset = 2, size = 10)
    @Count(2)
    Toll toll(int index);
  }

  private static final String TOLLS = "EE 01 02 00 00 00 03 04 01 00 00";
  private static final String ROAD = "07 08 02 02 00 00 00 01 04 01 00 00";

  @Test
  void recordsAreListedWithoutAlignment() {
    ByteBuffer heap = ByteBuffer.wrap(bytes(TOLLS));
    ByteBuffer direct = ByteBuffer.allocateDirect(11).put(0, bytes(TOLLS));

    assertThat(fees(TollReader.list(bytes(TOLLS), 1, 2))).containsExactly(2, 260).inOrder();
    assertThat(fees(TollReader.list(heap, 1, 2))).containsExactly(2, 260).inOrder();
    assertThat(fees(TollReader.list(direct, 1, 2))).containsExactly(2, 260).inOrder();
  }

  @Test
  void listedWritersChangeTheStorage() {
    byte[] bytes = bytes(TOLLS);
    ByteBuffer direct = ByteBuffer.allocateDirect(11).put(0, bytes);

    TollWriter.list(bytes, 1, 2).get(1).setFee(-1);
    TollWriter.list(direct, 1, 2).get(1).setFee(-1);

    assertThat(hex(bytes)).isEqualTo("EE 01 02 00 00 00 03 FF FF FF FF");
    assertThat(hex(direct)).isEqualTo("EE 01 02 00 00 00 03 FF FF FF FF");
  }

  @ParameterizedTest
  // The last count times five wraps around to 4 in an int.
  @CsvSource({"2, 2", "-1, 1", "0, -1", "12, 0", "0, 858993460"})
  void listThatDoesNotFitIsRefusedAtOnce(int offset, int count) {
    assertThrows(
        IndexOutOfBoundsException.class, () -> TollReader.list(bytes(TOLLS), offset, count));
  }

  @Test
  void emptyListMayStartAtTheEnd() {
    assertThat(TollReader.list(bytes(TOLLS), 11, 0)).isEmpty();
  }

  @Test
  void listEndsAtItsCountThoughTheStorageGoesOn() {
    List<? extends TollReader> tolls = TollReader.list(bytes(TOLLS), 1, 1);
    Iterator<? extends TollReader> iterator = tolls.iterator();
    iterator.next();

    assertThat(iterator.hasNext()).isFalse();
    assertThrows(NoSuchElementException.class, iterator::next);
    assertThrows(IndexOutOfBoundsException.class, () -> tolls.get(1));
  }

  @Test
  void listsOfAnArraySlotAreLive() {
    var road = ListsTest_RoadWriter.wrap(bytes(ROAD));
    List<Byte> lanes = road.lane();
    List<TollWriter> tolls = road.toll();

    road.setLane(1, (byte) 9).toll(0).setFee(50);

    assertThat(lanes).containsExactly((byte) 7, (byte) 9).inOrder();
    assertThat(fees(tolls)).containsExactly(50, 260).inOrder();
  }

  @Test
  void reorderingViewsIsRefusedSinceItWouldLoseARecord() {
    byte[] bytes = bytes(ROAD);
    List<TollWriter> tolls = ListsTest_RoadWriter.wrap(bytes).toll();

    assertThrows(UnsupportedOperationException.class, () -> Collections.swap(tolls, 0, 1));
    assertThrows(
        UnsupportedOperationException.class, () -> tolls.sort(Comparator.comparing(Toll::gate)));
    assertThat(hex(bytes)).isEqualTo(ROAD);
  }

  @Test
  void listOfValuesIsUnmodifiable() {
    List<Byte> lanes = ListsTest_RoadWriter.wrap(bytes(ROAD)).lane();

    assertThrows(UnsupportedOperationException.class, () -> lanes.set(0, (byte) 1));
    assertThrows(UnsupportedOperationException.class, () -> lanes.add((byte) 1));
    assertThrows(UnsupportedOperationException.class, lanes::clear);
  }

  private static List<Integer> fees(List<? extends Toll> tolls) {
    return tolls.stream().map(Toll::fee).toList();
  }
}
