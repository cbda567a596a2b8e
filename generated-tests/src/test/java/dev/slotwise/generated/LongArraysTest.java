package dev.slotwise.generated;

import static com.google.common.truth.Truth.assertThat;

import dev.slotwise.Count;
import dev.slotwise.Endian;
import dev.slotwise.Layout;
import dev.slotwise.Magic;
import dev.slotwise.Overlay;
import dev.slotwise.Slot;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.util.List;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/**
 * With a long array of layouts, views of buffers have a class of their own, however they are made.
 */
class LongArraysTest {
  @Layout(size = 2, order = Endian.BIG_ENDIAN)
  interface Tile {
    @Slot(offset = 0, size = 2)
    short height();
  }

  @Layout(size = 2, partial = true)
  @Magic(offset = 0, bytes = 0)
  interface LowTile {}

  @Layout(size = 128)
  interface Board {
    @Slot(offset = 0, size = 128)
    @Count({8, 8})
    Tile tiles(int y, int x);

    @Slot(offset = 0, size = 128)
    @Count(64)
    @Overlay
    LowTile lowTiles(int index);
  }

  @Layout(size = 128)
  interface Game {
    @Slot(offset = 0, size = 128)
    Board board();
  }

  @ParameterizedTest
  @EnumSource(BufferKind.class)
  void everyWayToAViewReachesTheSameBytes(BufferKind kind) throws IOException {
    ByteBuffer buffer = kind.holding(new byte[128]);
    LongArraysTest_BoardWriter.wrap(buffer).tiles(7, 6).setHeight((short) 0x0102);
    LongArraysTest_GameWriter.wrap(buffer).board().tiles().get(63).setHeight((short) 0x0304);
    LongArraysTest_BoardWriter writer = LongArraysTest_BoardWriter.list(buffer, 0, 1).get(0);
    writer.setTiles(0, 0, writer.tiles(7, 7));

    assertThat(buffer.getInt(124)).isEqualTo(0x01020304);
    for (LongArraysTest_BoardReader board :
        List.of(
            writer,
            LongArraysTest_BoardReader.wrap(buffer),
            LongArraysTest_BoardReader.wrap(buffer.asReadOnlyBuffer()),
            LongArraysTest_BoardReader.list(buffer, 0, 1).iterator().next(),
            LongArraysTest_GameReader.wrap(buffer).board(),
            LongArraysTest_BoardWriter.copyOf(writer))) {
      assertThat(board.tiles(0, 0).height()).isEqualTo((short) 0x0304);
      assertThat(board.tiles().get(62).height()).isEqualTo((short) 0x0102);
      assertThat(board.lowTiles().get(1).toByteArray()).isEqualTo(new byte[2]);
      assertThat(board).isEqualTo(writer);
    }
  }
}
