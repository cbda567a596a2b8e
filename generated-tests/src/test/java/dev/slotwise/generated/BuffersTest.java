package dev.slotwise.generated;

import static com.google.common.truth.Truth.assertThat;
import static dev.slotwise.generated.Hex.bytes;
import static dev.slotwise.generated.Hex.hex;
import static org.junit.jupiter.api.Assertions.assertThrows;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.MappedByteBuffer;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class BuffersTest {
  private static final String TOLL_AT_2 = "EE EE 01 04 01 00 00 EE";

  @ParameterizedTest
  @EnumSource
  void callersBufferKeepsItsPositionLimitAndOrder(BufferKind kind) throws IOException {
    ByteBuffer buffer = kind.holding(bytes(TOLL_AT_2)).position(2).limit(7);

    TollWriter.wrap(buffer).setFee(3).toByteArray();

    assertThat(hex(buffer)).isEqualTo("EE EE 01 03 00 00 00 EE");
    assertThat(buffer.position()).isEqualTo(2);
    assertThat(buffer.limit()).isEqualTo(7);
    assertThat(buffer.order()).isEqualTo(ByteOrder.BIG_ENDIAN);
  }

  @ParameterizedTest
  @EnumSource
  void viewIgnoresLaterChangesOfPositionLimitAndOrder(BufferKind kind) throws IOException {
    ByteBuffer buffer = kind.holding(bytes(TOLL_AT_2)).order(ByteOrder.LITTLE_ENDIAN);
    Toll toll = TollReader.wrap(buffer, 2);

    buffer.limit(0).order(ByteOrder.BIG_ENDIAN);

    assertThat(toll.fee()).isEqualTo(260);
  }

  @ParameterizedTest
  @EnumSource
  void indexIgnoresThePositionButNotTheLimit(BufferKind kind) throws IOException {
    ByteBuffer buffer = kind.holding(bytes(TOLL_AT_2)).position(5).limit(7);

    assertThat(TollReader.wrap(buffer, 2).fee()).isEqualTo(260);
    assertThrows(IndexOutOfBoundsException.class, () -> TollReader.wrap(buffer, 3));
    assertThrows(IndexOutOfBoundsException.class, () -> TollReader.wrap(buffer, -1));
  }

  @ParameterizedTest
  @EnumSource
  void writerRefusesAReadOnlyBufferAtOnce(BufferKind kind) throws IOException {
    ByteBuffer readOnly = kind.holding(new byte[5]).asReadOnlyBuffer();

    assertThat(assertThrows(IllegalArgumentException.class, () -> TollWriter.wrap(readOnly)))
        .hasMessageThat()
        .isEqualTo("the buffer is read-only; use TollReader");
    assertThrows(IllegalArgumentException.class, () -> TollWriter.wrap(readOnly, 0));
    assertThrows(IllegalArgumentException.class, () -> TollWriter.list(readOnly, 0, 1));
  }

  @ParameterizedTest
  @EnumSource
  void readersBufferIsALiveReadOnlySlice(BufferKind kind) throws IOException {
    ByteBuffer storage = kind.holding(bytes(TOLL_AT_2));
    ByteBuffer slice = TollReader.wrap(storage, 2).asByteBuffer();

    storage.put(2, (byte) 9);

    assertThat(hex(slice)).isEqualTo("09 04 01 00 00");
    assertThat(slice.remaining()).isEqualTo(5);
    assertThat(slice.isReadOnly()).isTrue();
  }

  @ParameterizedTest
  @EnumSource
  void writersBufferWritesThroughInTheLayoutsOrder(BufferKind kind) throws IOException {
    ByteBuffer storage = kind.holding(bytes(TOLL_AT_2));

    TollWriter.wrap(storage, 2).asByteBuffer().putInt(1, 0x0A0B_0C0D);

    assertThat(hex(storage)).isEqualTo("EE EE 01 0D 0C 0B 0A EE");
  }

  @Test
  @DisabledOnOs(value = OS.WINDOWS, disabledReason = "a mapped file cannot be deleted")
  void writeToAMappedFileReachesTheFile(@TempDir Path folder) throws IOException {
    Path file = Files.write(folder.resolve("tolls.bin"), bytes(TOLL_AT_2));

    try (FileChannel channel =
        FileChannel.open(file, StandardOpenOption.READ, StandardOpenOption.WRITE)) {
      MappedByteBuffer mapped = channel.map(FileChannel.MapMode.READ_WRITE, 2, 5);
      TollWriter.wrap(mapped).setFee(-1);
      mapped.force();
    }

    assertThat(hex(Files.readAllBytes(file))).isEqualTo("EE EE 01 FF FF FF FF EE");
  }
}
