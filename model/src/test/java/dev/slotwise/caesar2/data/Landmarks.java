package dev.slotwise.caesar2.data;

import static com.google.common.truth.Truth.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;

/** What Felipe-Dex/caesar2-re and the port's notes report of real files. */
final class Landmarks {
  static final int FULL_SCREEN_SIZE = 307_224;

  private Landmarks() {}

  static void checkBalanceTables(Path file) throws IOException {
    BalanceTablesReader tables = BalanceTablesReader.read(file);
    assertThat(tables.skillToImperialRequest()).containsExactly(20, 15, 10, 5, 2).inOrder();
    assertThat(tables.skillToStartingDenarii())
        .containsExactly(20_000, 15_000, 12_000, 7_000, 5_000)
        .inOrder();
    assertThat(tables.taxTriggers()).containsExactly(8_000, 5_000, 3_000).inOrder();
    for (int at = 0; at < 4_360; at += Integer.BYTES) {
      assertThat(tables.asByteBuffer().getInt(at)).isAtLeast(-20);
      assertThat(tables.asByteBuffer().getInt(at)).isAtMost(20_000);
    }
  }

  static void checkFullScreen(Path file) throws IOException {
    checkOneSprite(file, FULL_SCREEN_SIZE, 640, 480);
  }

  static void checkHouse(Path file) throws IOException {
    checkOneSprite(file, 24_048, 182, 132);
  }

  static void checkFont(Path file) throws IOException {
    List<Sprite> sprites = SpriteFiles.list(file);
    assertThat(Files.size(file)).isEqualTo(9_460);
    assertThat(sprites).hasSize(108);
    assertThat(sprites.get(0).dataOffset()).isEqualTo(1_736);
  }

  private static void checkOneSprite(Path file, int size, int width, int height)
      throws IOException {
    List<Sprite> sprites = SpriteFiles.list(file);
    assertThat(Files.size(file)).isEqualTo(size);
    assertThat(sprites).hasSize(1);
    assertThat(sprites.get(0).width()).isEqualTo(width);
    assertThat(sprites.get(0).height()).isEqualTo(height);
    assertThat(sprites.get(0).dataOffset()).isEqualTo(24);
  }
}
