package dev.slotwise.cli.inspector;

import static com.google.common.truth.Truth.assertThat;

import java.io.IOException;
import java.io.RandomAccessFile;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The jar, with a heap of 256 MiB. */
@Tag("packaged")
class LargeFilesTest {
  private static final long FOUR_GIB = 4L << 30;
  private static final int MILLION = 1_000_000;

  @TempDir Path folder;

  @Test
  void theEndOfAFileOfFourGibibytesIsShownAndEdited() throws Exception {
    try (RandomAccessFile sparse = new RandomAccessFile(folder.resolve("big.bin").toFile(), "rw")) {
      sparse.seek(FOUR_GIB - 4);
      sparse.writeBytes("last");
      try (Inspector inspector = inspect("big.bin")) {
        assertThat(inspector.call("state").number("file.size")).isEqualTo(FOUR_GIB);
        assertThat(inspector.call("bytes", "{from: %s, count: 16}", FOUR_GIB - 6).text("text"))
            .isEqualTo("..last");
        inspector.call("write", "{offset: %s, hex: '70'}", FOUR_GIB - 4);
        inspector.call("save");
      }
      sparse.seek(FOUR_GIB - 4);
      assertThat(sparse.readLine()).isEqualTo("past");
    }
  }

  /** The elements differ in size, so the last can be found only by a walk over all before it. */
  @Test
  void theEndOfAListOfAMillionElementsIsShown() throws Exception {
    ByteBuffer log = ByteBuffer.allocate(4 + 5 * MILLION + MILLION / 2).putInt(MILLION);
    for (int i = 0; i < MILLION; i++) {
      log.putInt(i).put((byte) (i % 2)).put(new byte[i % 2]);
    }
    Files.write(folder.resolve("log.bin"), log.array());
    Files.writeString(
        folder.resolve("Log.java"),
        """
        import dev.slotwise.*;

        @Layout(size = 4, order = Endian.BIG_ENDIAN)
        public interface Log {
          @Slot(offset = 0, size = 4) int total();
          @Part(count = "total") java.util.List<? extends Entry> entries();

          @Layout(size = 5, order = Endian.BIG_ENDIAN)
          interface Entry {
            @Slot(offset = 0, size = 4) int serial();
            @Slot(offset = 4, size = 1) byte length();
            @Part(size = "length") java.nio.ByteBuffer data();
          }
        }
        """);
    int last = log.capacity() - 6;
    try (Inspector inspector = inspect("log.bin", "--layout", "Log.java")) {
      Reply tree = inspector.call("tree", "{open: [entries], from: %s, count: 9}", MILLION + 1);
      assertThat(tree.number("total")).isEqualTo(MILLION + 2);
      assertThat(tree.lines("rows", "id", "offset")).containsExactly("entries[999999] " + last);
      assertThat(inspector.call("bytes", "{from: %s, count: 4}", last).lines("runs", "id"))
          .containsExactly("entries[999999].serial");
      assertThat(inspector.call("reveal", "{offset: %s}", last).line("index", "row.value"))
          .isEqualTo("1000002 999999");
      assertThat(
              inspector
                  .call("table", "{id: entries, from: 0, count: 1, sort: 0, descending: true}")
                  .lines("rows", "id"))
          .containsExactly("entries[999999]");
      assertThat(inspector.await(now -> now.has("analysis")).number("analysis.named"))
          .isEqualTo(log.capacity());
    }
  }

  private Inspector inspect(Object... arguments) throws IOException {
    return Inspector.startJar(
        Path.of("target/slotwise.jar"), List.of("-Xmx256m"), folder, arguments);
  }
}
