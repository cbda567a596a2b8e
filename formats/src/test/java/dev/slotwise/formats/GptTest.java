package dev.slotwise.formats;

import static com.google.common.truth.Truth.assertThat;
import static dev.slotwise.formats.samples.Disks.SGDISK;

import dev.slotwise.formats.gpt.Gpt;
import dev.slotwise.formats.gpt.GptReader;
import dev.slotwise.formats.gpt.GptWriter;
import dev.slotwise.formats.gpt.Header;
import dev.slotwise.formats.gpt.HeaderWriter;
import dev.slotwise.formats.gpt.Partition;
import dev.slotwise.formats.samples.Disks;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class GptTest {
  @TempDir Path folder;

  @Test
  void bothTablesHoldWhatSgdiskWrote() throws Exception {
    Path disk = Disks.partitioned(folder);
    Gpt gpt = GptReader.read(disk);
    assertThat(gpt.mbrPartitions(0).type()).isEqualTo(0xEE);
    assertThat(gpt.mbrPartitions(0).sectorCount()).isEqualTo(79);
    for (Header header : List.of(gpt.primary(), gpt.backup())) {
      assertThat(header.diskId().toString()).isEqualTo("00112233-4455-6677-8899-aabbccddeeff");
      assertThat(
              header.partitions().stream()
                  .filter(Partition::used)
                  .map(entry -> entry.firstSector() + ".." + entry.lastSector())
                  .toList())
          .containsExactly("34..39", "40..46");
      Partition first = header.partitions().get(0);
      assertThat(first.name()).isEqualTo("Forum");
      assertThat(first.type().toString()).isEqualTo("c12a7328-f81f-11d2-ba4b-00a0c93ec93b");
      assertThat(first.attributes()).containsExactly(Partition.Attribute.LEGACY_BOOTABLE);
      assertThat(first.typeAttributes()).isEqualTo(0x8000);
      assertThat(header.partitions().get(2).id().toString())
          .isEqualTo("01234567-89ab-cdef-0123-456789abcdef");
    }
    Checked.assertEveryByteIsDescribed(Format.GPT, disk);
  }

  @Test
  void sgdiskAcceptsARenamedPartitionOnceItIsSealed() throws Exception {
    Path disk = Disks.partitioned(folder);
    GptWriter gpt = GptWriter.read(disk);
    for (HeaderWriter header : List.of(gpt.primary(), gpt.backup())) {
      header.partitions().get(0).setName("Curia");
    }
    assertThat(SGDISK.attempt("--verify", Files.write(disk, gpt.toByteArray()).toString()).output())
        .contains("CRC");

    gpt.seal().writeTo(disk);
    String verdict = SGDISK.run("--verify", "--info=1", disk.toString());
    assertThat(verdict).containsMatch("(?s)No problems found.*Partition name: 'Curia'");
    assertThat(verdict).doesNotContain("CRC");
  }

  @Test
  void largeSectorsAreToldByWhereTheHeaderLies() throws Exception {
    // sgdisk gives an image small sectors, so each of them is padded, and the entries stay
    // together.
    byte[] small = Files.readAllBytes(Disks.partitioned(folder));
    byte[] large = new byte[80 * 4096];
    for (int sector : new int[] {0, 1, 79}) {
      System.arraycopy(small, sector * 512, large, sector * 4096, 512);
    }
    for (int sector : new int[] {2, 47}) {
      System.arraycopy(small, sector * 512, large, sector * 4096, 128 * 128);
    }
    assertThat(Format.of(large)).hasValue(Format.GPT);
    GptReader gpt = GptReader.wrap(large);
    assertThat(gpt.wrongChecksum()).isEmpty();
    assertThat(gpt.primary().partitions().get(0).data().orElseThrow().remaining())
        .isEqualTo(6 * 4096);
  }
}
