package dev.slotwise.formats;

import static com.google.common.truth.Truth.assertThat;
import static dev.slotwise.formats.Checked.assertEveryByteIsDescribed;
import static dev.slotwise.formats.samples.Archives.LETTER;
import static dev.slotwise.formats.samples.Archives.LONG_PATH;
import static dev.slotwise.formats.samples.Archives.TAR;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertThrows;

import dev.slotwise.formats.samples.Archives;
import dev.slotwise.formats.tar.Entry;
import dev.slotwise.formats.tar.EntryWriter;
import dev.slotwise.formats.tar.TarReader;
import dev.slotwise.formats.tar.TarWriter;
import dev.slotwise.testing.Tool;
import java.io.RandomAccessFile;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.util.Arrays;
import java.util.HexFormat;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class TarTest {
  @TempDir Path folder;

  @ParameterizedTest
  @CsvSource({"ustar, POSIX", "gnu, GNU", "pax, POSIX"})
  void readsEveryFieldThatTarWrote(String format, Entry.Dialect dialect) throws Exception {
    Path archive = Archives.tar(folder, format);
    List<? extends Entry> members =
        TarReader.read(archive).entries().stream()
            .filter(entry -> entry.paxRecords().isEmpty())
            .toList();
    Entry letter = members.get(0);
    assertThat(letter.path()).isEqualTo("letter.txt");
    assertThat(letter.dialect()).hasValue(dialect);
    assertThat(letter.type()).hasValue(Entry.Type.FILE);
    assertThat(letter.mode()).isEqualTo(0640);
    assertThat(letter.userId()).hasValue(1234);
    assertThat(letter.groupId()).hasValue(2_097_151);
    assertThat(letter.userName() + ":" + letter.groupName()).isEqualTo("scribe:forum");
    assertThat(letter.modified()).hasValue(Instant.ofEpochSecond(5_000_000_000L));
    assertThat(Buffers.textOf(letter.data())).isEqualTo(LETTER);
    assertThat(members.get(1).linkTarget()).isEqualTo("letter.txt");
    assertThat(members.get(2).type()).hasValue(Entry.Type.DIRECTORY);
    assertEveryByteIsDescribed(Format.TAR, archive);
  }

  @Test
  void eachDialectHasItsOwnPlaceForALongPath() throws Exception {
    assertThat(entries("ustar").get(3).path()).isEqualTo(LONG_PATH);
    assertThat(entries("gnu").get(3).longName()).hasValue(LONG_PATH);
    assertThat(
            entries("pax").stream()
                .flatMap(entry -> entry.paxRecords().orElse("").lines())
                .toList())
        .contains("231 path=" + LONG_PATH);
  }

  @Test
  void numberThatGnuTarStoredInBinaryIsEmptyAndNoError() throws Exception {
    Path archive = Archives.tar(folder, "gnu", "--owner=scribe:3000000");
    assertThat(TarReader.read(archive).entries().get(0).userId()).isEmpty();
    assertEveryByteIsDescribed(Format.TAR, archive);
  }

  @Test
  void sizeInBinaryIsFollowedAsTarDoes() throws Exception {
    Path archive = Archives.tar(folder, "gnu");
    TarWriter tar = TarWriter.read(archive);
    tar.entries().get(0).setOctalSizeRaw(HexFormat.of().parseHex("800000000000000000000203"));
    tar.seal().writeTo(archive);
    assertThat(TAR.run("-xOf", archive.toString(), "letter.txt")).isEqualTo(LETTER);
    assertThat(Buffers.textOf(tar.entries().get(0).data())).isEqualTo(LETTER);
  }

  @Test
  void mapOfASparseFileIsSteppedOver() throws Exception {
    try (RandomAccessFile holes = new RandomAccessFile(folder.resolve("holes").toFile(), "rw")) {
      for (int run = 0; run < 30; run++) {
        holes.seek(run * 131_072L);
        holes.write('x');
      }
    }
    Path archive = Archives.tar(folder, "gnu", "--sparse", "-C", folder.toString(), "holes");
    List<? extends Entry> entries = TarReader.read(archive).entries();
    if (entries.get(0).type().orElseThrow() != Entry.Type.GNU_SPARSE) {
      Tool.unavailable("this test needs a file system that leaves holes");
    }
    // The header itself lists the first four runs.
    assertThat(entries.get(0).sparseBlocks().get(0).runs(0, 0)).hasValue(4 * 131_072);
    assertThat(entries.get(1).name()).isEqualTo("letter.txt");
    assertEveryByteIsDescribed(Format.TAR, archive);
  }

  @ParameterizedTest
  @ValueSource(strings = {"ustar", "gnu"})
  void tarRefusesAnEditedHeaderUntilItIsSealed(String format) throws Exception {
    Path archive = Archives.tar(folder, format);
    TarWriter tar = TarWriter.read(archive);
    tar.entries()
        .get(0)
        .setName("renamed.txt")
        .setMode(0751)
        .setUserName("nero")
        .setModified(Instant.ofEpochSecond(1_000_000_000));
    assertThat(TAR.attempt("-tf", Files.write(archive, tar.toByteArray()).toString()).exitCode())
        .isNotEqualTo(0);
    assertThat(tar.wrongChecksum()).hasValue("entries[0].checksum");

    tar.seal().writeTo(archive);
    assertThat(TAR.run("-tvf", archive.toString()).replaceAll(" +", " "))
        .startsWith("-rwxr-x--x nero/forum 515 2001-09-09 01:46 renamed.txt\n");
  }

  @Test
  void archiveCutShortGivesTheEntriesBeforeTheCut() throws Exception {
    byte[] cut = Arrays.copyOf(Files.readAllBytes(Archives.tar(folder, "ustar")), 1600);
    List<? extends Entry> entries = TarReader.wrap(cut).entries();
    assertThat(entries.get(0).name()).isEqualTo("letter.txt");
    assertThat(assertThrows(IllegalStateException.class, entries::size))
        .hasMessageThat()
        .contains("entries[1]");
  }

  @Test
  void numberThatUstarCannotHoldIsRefused() throws Exception {
    EntryWriter entry =
        TarWriter.read(Archives.tar(folder, "ustar")).entries().get(0).setOctalSize((8L << 30) - 1);
    assertThrows(IllegalArgumentException.class, () -> entry.setOctalSize(8L << 30));
    assertThat(new String(entry.octalSizeRaw(), UTF_8)).isEqualTo("77777777777\0");
  }

  private List<? extends Entry> entries(String format) throws Exception {
    return TarReader.read(Archives.tar(folder, format)).entries();
  }
}
