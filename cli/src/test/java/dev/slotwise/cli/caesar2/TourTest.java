package dev.slotwise.cli.caesar2;

import static com.google.common.truth.Truth.assertThat;
import static dev.slotwise.cli.testing.Run.slotwise;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class TourTest {
  @Test
  void readmeShowsTheTourOfTheSample() throws IOException {
    String tour = slotwise("caesar2", "tour").fine();

    assertThat(tour).startsWith("A sample save");
    assertThat(Files.readString(Path.of("../README.md"))).contains(tour);
  }

  @Test
  void givenSaveIsReadAndLeftAlone(@TempDir Path folder) throws IOException {
    byte[] bytes =
        ByteBuffer.allocate(225_745)
            .order(ByteOrder.LITTLE_ENDIAN)
            .putInt(207_328, -187)
            .putInt(207_340, 28_561)
            .putInt(207_344, 4)
            .putInt(207_356, 9_561)
            .array();
    Path save = Files.write(folder.resolve("ROME.SAV"), bytes);

    assertThat(slotwise("caesar2", "tour", save).fine().lines().toList())
        .containsAtLeast(
            "Date        January 187 BC",
            "Treasury    28561 denarii",
            "Population  9561",
            "207340  state.denarii: 28561 -> 38561",
            "207340  91 -> a1",
            "207341  6f -> 96",
            "207344  04 -> 00")
        .inOrder();
    assertThat(Files.readAllBytes(save)).isEqualTo(bytes);
  }
}
