package dev.slotwise.caesar2.data;

import static com.google.common.truth.Truth.assertThat;
import static org.junit.jupiter.api.Assertions.assertThrows;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class SpriteFilesTest {
  @TempDir Path folder;

  @Test
  void filesOfThePublishedShapesAreListed() throws IOException {
    Landmarks.checkFullScreen(write(MadeUpFiles.sprites(307_224, 1, 640, 480).array()));
    Landmarks.checkHouse(write(MadeUpFiles.sprites(24_048, 1, 182, 132).array()));
    Landmarks.checkFont(write(MadeUpFiles.sprites(9_460, 108, 7, 10).array()));
  }

  @ParameterizedTest
  @CsvSource({
    "1,DIAMOND",
    "2,DIAMOND_WITH_ROWS",
    "3,DIAMOND_WITH_LEFT_ROWS",
    "4,DIAMOND_WITH_RIGHT_ROWS"
  })
  void diamondNeedsFewerBytesThanItsRectangle(byte code, SpriteShape shape) throws IOException {
    Path file = write(MadeUpFiles.sprites(924, 1, 58, 30).put(20, code).array());

    assertThat(SpriteFiles.list(file).get(0).shape()).hasValue(shape);
  }

  @Test
  void badHeaderIsRefusedWithItsPosition() throws IOException {
    assertRefused(MadeUpFiles.zeros(7), "at byte 7: the file ends inside its header of 8 bytes");
    assertRefused(
        twoSprites().put(0, (byte) 9),
        "at byte 0: the format is 9, but the game's PL8 files have 2");
    assertRefused(twoSprites().putShort(2, (short) 0), "at byte 2: the sprite count is 0");
    assertRefused(
        twoSprites().putShort(2, (short) -1),
        "at byte 2: a sprite count of 65535 needs 1048568 bytes, but the file has only 52");
  }

  @Test
  void badOffsetIsRefusedWithItsSprite() throws IOException {
    String prefix = "at byte 28: the pixels of sprite 1 ";
    assertRefused(
        twoSprites().putInt(28, 39), prefix + "start at 39, before the records end at 40");
    assertRefused(
        twoSprites().putInt(28, 47), prefix + "end at 53, but the file has only 52 bytes");
    assertRefused(
        twoSprites().putInt(28, -1),
        prefix + "start at 4294967295, but the file has only 52 bytes");
    assertRefused(
        twoSprites().putInt(28, 52).put(36, (byte) 1),
        prefix + "start at 52, but the file has only 52 bytes");
    assertRefused(
        twoSprites().putInt(24, -1), prefix + "end at 4294836271, but the file has only 52 bytes");
  }

  @Test
  void damagedFileIsListedWithinItsBoundsOrRefusedWithAPosition() throws IOException {
    Random random = new Random(1);
    for (int round = 0; round < 500; round++) {
      byte[] bytes = twoSprites().put(random.nextInt(40), (byte) random.nextInt()).array();
      int size = random.nextBoolean() ? bytes.length : random.nextInt(bytes.length);
      Path file = write(Arrays.copyOf(bytes, size));
      try {
        SpriteFiles.list(file).forEach(sprite -> assertThat(sprite.dataOffset()).isAtMost(size));
      } catch (IOException refused) {
        assertThat(refused).hasMessageThat().startsWith(file + ": at byte ");
      }
    }
  }

  private static ByteBuffer twoSprites() {
    return MadeUpFiles.sprites(52, 2, 3, 2);
  }

  private void assertRefused(ByteBuffer bytes, String message) throws IOException {
    Path file = write(bytes.array());
    assertThat(assertThrows(IOException.class, () -> SpriteFiles.list(file)))
        .hasMessageThat()
        .isEqualTo(file + ": " + message);
  }

  private Path write(byte[] bytes) throws IOException {
    return Files.write(folder.resolve("A.PL8"), bytes);
  }
}
