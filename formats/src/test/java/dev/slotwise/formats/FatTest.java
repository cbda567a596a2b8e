package dev.slotwise.formats;

import static com.google.common.truth.Truth.assertThat;
import static java.nio.charset.StandardCharsets.UTF_8;

import dev.slotwise.formats.fat.AllocationTable;
import dev.slotwise.formats.fat.DirectoryEntry;
import dev.slotwise.formats.fat.Fat;
import dev.slotwise.formats.fat.FatReader;
import dev.slotwise.formats.fat.FatWriter;
import dev.slotwise.formats.samples.Archives;
import dev.slotwise.formats.samples.Disks;
import dev.slotwise.testing.Tool;
import java.nio.file.Path;
import java.time.LocalDateTime;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class FatTest {
  @TempDir Path folder;

  @ParameterizedTest
  @CsvSource({"12, 1440", "16, 4224"})
  void bootSectorAndTablesAgreeWithFsck(int bits, int kibibytes) throws Exception {
    Path volume = Disks.formatted(folder, bits, kibibytes);
    Fat fat = FatReader.read(volume);
    assertThat(fat.entryBits()).isEqualTo(bits);
    assertThat(fat.label()).isEqualTo("ROME");
    assertThat(fat.serialNumber()).isEqualTo(0xCAFE1234L);
    assertThat(fat.sectorCount()).isEqualTo(kibibytes * 2);
    String report = Disks.FSCK.run("-n", volume.toString());
    assertThat(fat.tables()).hasSize(2);
    for (AllocationTable table : fat.tables()) {
      long used = table.entries().stream().skip(2).filter(next -> next != 0).count();
      assertThat(report).contains(" " + used + "/" + fat.clusters().size() + " clusters");
    }
    Checked.assertEveryByteIsDescribed(Format.FAT, volume);
  }

  @ParameterizedTest
  @CsvSource({"12, 1440", "16, 4224"})
  void chainOfClustersHoldsWhatMtoolsCopied(int bits, int kibibytes) throws Exception {
    Fat fat = FatReader.read(Disks.formatted(folder, bits, kibibytes));
    DirectoryEntry letter = fat.rootDirectory().get(1);
    assertThat(letter.name() + "." + letter.extension()).isEqualTo("LETTER.TXT");
    assertThat(letter.modified()).hasValue(LocalDateTime.parse("2001-09-09T01:46:40"));
    assertThat(letter.attributes()).containsExactly(DirectoryEntry.Attribute.ARCHIVE);
    String content =
        Stream.iterate(
                letter.firstCluster(),
                cluster -> cluster < fat.clusterCount() + 2,
                fat.tables().get(0).entries()::get)
            .map(cluster -> Buffers.textOf(fat.clusters().get(cluster - 2)))
            .collect(Collectors.joining());
    assertThat(content).hasLength(1024);
    assertThat(content.substring(0, (int) letter.size())).isEqualTo(Archives.LETTER);
  }

  @Test
  void longNameStandsInPiecesBeforeItsEntry() throws Exception {
    Fat fat = FatReader.read(Disks.formatted(folder, 12, 1440));
    assertThat(
            fat.rootDirectory().stream()
                .map(
                    entry ->
                        entry
                            .longName()
                            .map(piece -> piece.number() + ":" + piece.text())
                            .orElseGet(entry::name))
                .toList())
        .containsExactly("ROME", "LETTER", "2:aesar.txt", "1:A letter to C", "ALETTE~1")
        .inOrder();
  }

  @Test
  void fsckAndMtoolsAcceptAFileThatWeRenamedAndShortened() throws Exception {
    Path volume = Disks.formatted(folder, 12, 1440);
    FatWriter fat = FatWriter.read(volume);
    int first = fat.rootDirectory().get(1).setName("EDICT").setSize(4).firstCluster();
    fat.clusters().get(first - 2).put("Vale".getBytes(UTF_8));
    fat.tables()
        .forEach(table -> table.setEntries12(table.entries12(first), 0).setEntries12(first, 0xFFF));
    fat.writeTo(volume);
    assertThat(Disks.FSCK.run("-n", volume.toString())).contains("3 files, 3/");
    assertThat(new Tool("mtype").run("-i", volume.toString(), "::EDICT.TXT")).isEqualTo("Vale");
  }
}
