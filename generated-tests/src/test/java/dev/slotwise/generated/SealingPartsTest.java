package dev.slotwise.generated;

import static com.google.common.truth.Truth.assertThat;
import static dev.slotwise.generated.Hex.bytes;
import static dev.slotwise.generated.Hex.hex;
import static dev.slotwise.generated.Refusals.faultOf;
import static org.junit.jupiter.api.Assertions.assertThrows;

import dev.slotwise.Checksum;
import dev.slotwise.Count;
import dev.slotwise.Layout;
import dev.slotwise.Magic;
import dev.slotwise.Overlay;
import dev.slotwise.Part;
import dev.slotwise.Slot;
import dev.slotwise.When;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.Test;

class SealingPartsTest {
  @Layout(size = 3)
  @Magic(offset = 0, text = "L")
  interface Leaf {
    @Slot(offset = 1, size = 1)
    byte value();

    @Slot(offset = 2, size = 1)
    @Checksum("value + 1")
    byte sum();
  }

  @Layout(size = 1)
  interface Chunk {
    @Slot(offset = 0, size = 1)
    byte length();

    @Part(size = "length")
    ByteBuffer data();

    @Part(after = "data", size = "1")
    @When("length > 0")
    @Checksum("sum8(data)")
    Optional<Byte> sum();

    boolean sumMatches();

    @Part(in = "data")
    @Overlay
    @When("length == 3")
    Optional<? extends Leaf> leaf();
  }

  @Layout(size = 1)
  interface Picture {
    @Slot(offset = 0, size = 1)
    @Checksum("sum8(0, fileSize())")
    byte total();

    @Part
    List<? extends Chunk> chunks();
  }

  @Layout(size = 3)
  interface Ring {
    @Slot(offset = 0, size = 1)
    byte to();

    @Slot(offset = 1, size = 1)
    byte bias();

    @Slot(offset = 2, size = 1)
    @Checksum("bias + sum8(to - start() + 2, to - start() + 3)")
    byte sum();

    @Part(at = "to")
    Ring next();
  }

  @Layout(size = 6)
  interface Pair {
    @Slot(offset = 0, size = 6)
    @Count(2)
    Ring rings(int i);
  }

  @Layout(size = 1)
  interface Greedy {
    @Slot(offset = 0, size = 1)
    @Checksum("0 * crc32(1, fileSize() - start())")
    byte sum();

    @Part(at = "0", size = "0")
    ByteBuffer nothing();
  }

  @Layout(size = 0)
  interface Crowd {
    @Part
    List<? extends Greedy> all();
  }

  @Test
  void sealGoesFromTheInsideOut() {
    SealingPartsTest_PictureWriter picture =
        SealingPartsTest_PictureWriter.wrap(bytes("00  02 01 02 00  00  03 4C 05 00 00"));

    assertThat(picture.wrongChecksum()).hasValue("chunks[0].sum");
    assertThat(hex(picture.seal().toByteArray())).isEqualTo("B9 02 01 02 03 00 03 4C 05 06 57");
    assertThat(picture.wrongChecksum()).isEmpty();
    assertThat(picture.chunks().get(1).sumMatches()).isTrue();
    picture.chunks().get(2).leaf().orElseThrow().setValue((byte) 0);
    assertThat(picture.wrongChecksum()).hasValue("chunks[2].leaf.sum");
  }

  @Test
  void overlayWithoutItsMagicIsSkipped() {
    assertThat(hex(SealingPartsTest_ChunkWriter.wrap(bytes("03 00 05 00 00")).seal().toByteArray()))
        .isEqualTo("03 00 05 00 05");
  }

  @Test
  void brokenPartUndoesWhatWasSealedBeforeIt() {
    byte[] bytes = bytes("00  03 4C 05 00 00  09 01");
    SealingPartsTest_PictureWriter picture = SealingPartsTest_PictureWriter.wrap(bytes);

    assertThat(faultOf(picture::seal)).contains("chunks[1]");
    assertThat(hex(bytes)).isEqualTo("00 03 4C 05 00 00 09 01");
  }

  @Test
  void writerRefusesToWriteAPartThatMayHoldAWrongChecksum() {
    SealingPartsTest_PictureWriter picture = SealingPartsTest_PictureWriter.wrap(bytes("0A 09 01"));

    assertThat(
            assertThrows(IOException.class, () -> picture.writeTo(new ByteArrayOutputStream()))
                .getMessage())
        .startsWith("SealingPartsTest.Picture.chunks is a wrong checksum or a broken part");
  }

  @Test
  void circleIsEnteredOnce() {
    SealingPartsTest_RingWriter ring =
        SealingPartsTest_RingWriter.wrap(bytes("03 01 00  03 02 00")).seal();

    assertThat(hex(ring.toByteArray())).isEqualTo("03 01 03 03 02 02");
    assertThat(ring.wrongChecksum()).isEmpty();
  }

  @Test
  void checksumsThatNeverSettleChangeNothing() {
    byte[] bytes = bytes("03 01 00  00 00 00");

    assertThat(faultOf(SealingPartsTest_PairWriter.wrap(bytes)::seal))
        .endsWith("after 64 rounds, its checksums still change each other");
    assertThat(hex(bytes)).isEqualTo("03 01 00 00 00 00");
  }

  @Test
  void manySumsOverTheSameBytesAreGivenUp() {
    SealingPartsTest_CrowdWriter crowd = SealingPartsTest_CrowdWriter.create(100_000);

    assertThat(faultOf(crowd::seal))
        .contains("cover the same bytes too often for a file of 100000 bytes");
    assertThat(crowd.wrongChecksum()).isPresent();
  }
}
