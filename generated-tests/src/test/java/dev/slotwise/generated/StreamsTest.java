package dev.slotwise.generated;

import static com.google.common.truth.Truth.assertThat;
import static dev.slotwise.generated.Hex.bytes;
import static dev.slotwise.generated.Hex.hex;
import static org.junit.jupiter.api.Assertions.assertThrows;

import java.io.BufferedInputStream;
import java.io.ByteArrayInputStream;
import java.io.EOFException;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.SequenceInputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class StreamsTest {
  @Test
  void readTakesOneRecordAndLeavesTheStreamOpen() throws IOException {
    // A buffered stream throws once it is closed.
    InputStream in =
        new BufferedInputStream(
            new ByteArrayInputStream(bytes("01 02 00 00 00  03 04 01 00 00  7F")));

    assertThat(TollReader.read(in).fee()).isEqualTo(2);
    assertThat(TollWriter.read(in).fee()).isEqualTo(260);
    assertThat(in.read()).isEqualTo(0x7F);
  }

  @Test
  void readWaitsForAStreamThatComesInPieces() throws IOException {
    InputStream pieces =
        new SequenceInputStream(
            new ByteArrayInputStream(bytes("03 04")), new ByteArrayInputStream(bytes("01 00 00")));

    assertThat(TollReader.read(pieces).fee()).isEqualTo(260);
  }

  @Test
  void shortStreamSaysBothNumbers() {
    InputStream in = new ByteArrayInputStream(new byte[3]);

    assertThat(assertThrows(EOFException.class, () -> TollReader.read(in)))
        .hasMessageThat()
        .isEqualTo("the stream ended after 3 bytes; Toll takes 5");
  }

  @Test
  void writeSendsJustTheViewAndLeavesTheStreamOpen(@TempDir Path folder) throws IOException {
    Path file = folder.resolve("tolls.bin");

    try (OutputStream out = Files.newOutputStream(file)) {
      TollReader.wrap(bytes("EE 01 02 00 00 00 EE"), 1).writeTo(out);
      out.write(0x7F);
    }

    assertThat(hex(Files.readAllBytes(file))).isEqualTo("01 02 00 00 00 7F");
  }
}
