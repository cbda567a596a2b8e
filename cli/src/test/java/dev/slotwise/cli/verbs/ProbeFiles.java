package dev.slotwise.cli.verbs;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HexFormat;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.io.TempDir;

/** Gives each test a sample of {@link Probe}. */
abstract class ProbeFiles {
  static final Path SCHEMA =
      Path.of("target/test-classes/dev/slotwise/cli/verbs/Probe.slotwise.json");
  static final String LAYOUT = "--layout=" + SCHEMA;

  @TempDir Path folder;
  Path file;

  @BeforeEach
  void writeSample() throws IOException {
    file = Files.write(folder.resolve("probe.bin"), sample());
  }

  static byte[] sample() {
    return HexFormat.of().parseHex(Probe.SAMPLE);
  }

  static byte[] sampleWith(int offset, String hex) {
    return ByteBuffer.wrap(sample()).put(offset, HexFormat.of().parseHex(hex)).array();
  }

  Path fileWith(int offset, String hex) throws IOException {
    return Files.write(folder.resolve("changed.bin"), sampleWith(offset, hex));
  }

  /** Returns the sample between three bytes before and two after. */
  Path embedded() throws IOException {
    return Files.write(
        folder.resolve("longer.bin"), HexFormat.of().parseHex("aabbcc" + Probe.SAMPLE + "ddee"));
  }
}
