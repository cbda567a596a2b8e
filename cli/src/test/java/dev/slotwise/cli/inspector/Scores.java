package dev.slotwise.cli.inspector;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HexFormat;
import java.util.List;
import java.util.Random;
import java.util.zip.CRC32;

/** Files with much to draft: magic, a player's name, eight random bytes and a CRC-32. */
final class Scores {
  static final String SOURCE =
      """
      import dev.slotwise.*;

      @Layout(size = 28, order = Endian.LITTLE_ENDIAN, partial = true)
      public interface Score {}
      """;
  static final int CHECKSUM = 24;
  private static final List<String> PLAYERS =
      List.of(
          "Augustus",
          "Livia",
          "Tiberius",
          "Agrippina",
          "Nero",
          "Octavia",
          "Trajan",
          "Plotina",
          "Hadrian",
          "Sabina",
          "Marcus",
          "Faustina");

  private Scores() {}

  /** Writes the files and their layout, and returns the arguments that open them all. */
  static Object[] in(Path folder) throws IOException {
    Random random = new Random(1);
    List<Object> arguments = new ArrayList<>();
    for (String player : PLAYERS) {
      ByteBuffer score = ByteBuffer.allocate(28).order(ByteOrder.LITTLE_ENDIAN);
      score
          .put(HexFormat.of().parseHex("8953431a"))
          .put(player.getBytes(StandardCharsets.US_ASCII))
          .putLong(16, random.nextLong());
      CRC32 crc = new CRC32();
      crc.update(score.array(), 0, CHECKSUM);
      score.putInt(CHECKSUM, (int) crc.getValue());
      arguments.add(Files.write(folder.resolve(player + ".bin"), score.array()));
    }
    arguments.addAll(List.of("--layout", Files.writeString(sourceIn(folder), SOURCE)));
    return arguments.toArray();
  }

  static Path sourceIn(Path folder) {
    return folder.resolve("Score.java");
  }
}
