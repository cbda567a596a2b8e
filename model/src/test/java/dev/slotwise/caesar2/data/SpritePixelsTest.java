package dev.slotwise.caesar2.data;

import static com.google.common.truth.Truth.assertThat;

import java.nio.ByteBuffer;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class SpritePixelsTest {
  @Test
  void rectangleHasItsOwnBytesAndNoSpareZeros() {
    ByteBuffer file = MadeUpFiles.sprites(60, 2, 3, 2).put(46, new byte[] {1, 2, 3, 4, 5, 6});

    assertThat(SpriteSheetReader.wrap(file.array()).sprites().get(1).pixels())
        .isEqualTo(ByteBuffer.wrap(new byte[] {1, 2, 3, 4, 5, 6}));
  }

  @ParameterizedTest
  @CsvSource({"1, 900", "2, 1016", "3, 960", "4, 960"})
  void fullDiamondWithTwoExtraRowsHasThePublishedLength(byte shape, int length) {
    ByteBuffer file = MadeUpFiles.sprites(2_000, 1, 58, 30).put(20, shape).put(21, (byte) 2);

    assertThat(lengthsIn(file)).containsExactly(length);
  }

  @Test
  void smallDiamondRunsToTheNextSpriteOrTheEnd() {
    ByteBuffer file =
        MadeUpFiles.sprites(120, 2, 10, 6).put(20, (byte) 1).put(36, (byte) 1).putInt(28, 76);

    assertThat(lengthsIn(file)).containsExactly(36, 44).inOrder();
  }

  private static List<Integer> lengthsIn(ByteBuffer file) {
    return SpriteSheetReader.wrap(file.array()).sprites().stream()
        .map(sprite -> sprite.pixels().remaining())
        .toList();
  }
}
