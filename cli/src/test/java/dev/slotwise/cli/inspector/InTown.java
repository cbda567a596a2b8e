package dev.slotwise.cli.inspector;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.StandardOpenOption;
import java.util.ArrayList;
import java.util.HexFormat;
import java.util.List;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.io.TempDir;

/** A folder with a small file and the source of its layout, for an inspector to be started on. */
abstract class InTown {
  static final String SOURCE =
      """
      import dev.slotwise.*;
      import java.util.Set;

      @Layout(size = 40, order = Endian.LITTLE_ENDIAN)
      @Magic(offset = 0, text = "TOWN")
      @Gap(offset = 36, size = 3)
      @Unsigned
      public interface Town {
        /** In denarii. */
        @Slot(offset = 4, size = 2) @Range(min = 0, max = 9000) int funds();
        @Slot(offset = 6, size = 1) Rank rank();
        @Slot(offset = 7, size = 1) Set<Right> rights();
        @Slot(offset = 8, size = 1) @Bits(0x0F) int gates();
        @Slot(offset = 8, size = 1) @Bits(0x80) boolean walled();
        @Slot(offset = 9, size = 15) @Text(charset = "US-ASCII") String motto();
        @Slot(offset = 24, size = 12) @Count({2, 3}) Plot plots(int y, int x);
        @Slot(offset = 39, size = 1) @Checksum("sum8(4, 8)") int sum();

        enum Rank { @Code(0) HAMLET, @Code(1) VILLAGE, @Code(2) CITY }

        enum Right { @Code(1) MARKET, @Code(2) MINT, @Code(4) COURT }

        @Layout(size = 2)
        @Unsigned
        interface Plot {
          @Slot(offset = 0, size = 1) int height();
          @Slot(offset = 1, size = 1) int people();
        }
      }
      """;

  /** Funds of 1000, a walled village with a market and 3 gates, and the motto "Ave Roma". */
  static final String TOWN =
      "544f574e"
          + "e803010183"
          + "41766520526f6d6100000000000000"
          + "09010a02c803"
          + "00041e050206"
          + "aabbcc"
          + "ed";

  /** The same with funds of 2000, and the sum that follows. */
  static final String RICHER = patched(patched(TOWN, 4, "d007"), 39, "d9");

  /** The same as a city. */
  static final String PROMOTED = patched(patched(TOWN, 6, "02"), 39, "ee");

  private final List<Inspector> started = new ArrayList<>();

  @TempDir Path folder;
  Path file;
  Path source;

  @BeforeEach
  void writeTown() throws IOException {
    file = write("town.bin", TOWN);
    source = Files.writeString(folder.resolve("Town.java"), SOURCE);
  }

  @AfterEach
  void endInspectors() throws IOException, InterruptedException {
    for (Inspector inspector : started) {
      inspector.close();
    }
  }

  Inspector inspect(Object... arguments) {
    return endingWithTest(Inspector.start(arguments));
  }

  Inspector endingWithTest(Inspector inspector) {
    started.add(inspector);
    return inspector;
  }

  Inspector inspectTown() {
    return inspect(file, "--layout", source);
  }

  /** Writes over a file without emptying it first, which a slow machine could show as a version. */
  Path write(String name, String hex) throws IOException {
    return Files.write(
        folder.resolve(name), HexFormat.of().parseHex(hex), StandardOpenOption.CREATE);
  }

  /** Puts a new file in the town's place, so that it is never seen half written. */
  void replaceFile(String hex) throws IOException {
    Files.move(write("next.tmp", hex), file, StandardCopyOption.ATOMIC_MOVE);
  }

  void replaceSource(String text) throws IOException {
    Path next = Files.writeString(folder.resolve("next.tmp"), text);
    Files.move(next, source, StandardCopyOption.ATOMIC_MOVE);
  }

  String onDisk() throws IOException {
    return HexFormat.of().formatHex(Files.readAllBytes(file));
  }

  static String patched(String hex, int offset, String bytes) {
    return hex.substring(0, 2 * offset) + bytes + hex.substring(2 * offset + bytes.length());
  }
}
