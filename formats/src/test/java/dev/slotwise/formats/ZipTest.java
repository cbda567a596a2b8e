package dev.slotwise.formats;

import static com.google.common.truth.Truth.assertThat;
import static dev.slotwise.formats.Checked.assertEveryByteIsDescribed;
import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;

import dev.slotwise.formats.samples.Archives;
import dev.slotwise.formats.zip.DataDescriptor;
import dev.slotwise.formats.zip.Entry;
import dev.slotwise.formats.zip.EntryWriter;
import dev.slotwise.formats.zip.Method;
import dev.slotwise.formats.zip.Zip;
import dev.slotwise.formats.zip.ZipReader;
import dev.slotwise.formats.zip.ZipWriter;
import dev.slotwise.testing.Tool;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.util.List;
import java.util.regex.Pattern;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class ZipTest {
  private static final Tool UNZIP = new Tool("unzip");
  private static final Pattern LISTED =
      Pattern.compile(
          "(?m)^ *(\\d+) +(Stored|Defl)\\S* +(\\d+) +\\S+% (\\S+) (\\S+) (\\p{XDigit}{8})  (.*)$");
  private static final String SCRIPT = "#!/bin/sh\nexec java -jar \"$0\"\n";

  @TempDir Path folder;

  @ParameterizedTest
  @ValueSource(strings = {"-0", "-9", "-fz", "-fd", "-fd0"})
  void whatZipWroteAgreesWithUnzip(String option) throws Exception {
    Entry letter = agreeingWithUnzip(Archives.zip(folder, option)).entries().get(0);
    assertThat(letter.descriptor().isPresent()).isEqualTo(option.startsWith("-fd"));
    assertThat(letter.zip64()).isEqualTo(option.equals("-fz") ? List.of(515L) : List.of());
    assertThat(letter.extraFields().get(0).modified())
        .hasValue(Instant.parse("2001-09-09T01:46:40Z"));
  }

  @Test
  void jarAgreesWithUnzipAndHasItsSizesInDescriptors() throws Exception {
    Entry letter = agreeingWithUnzip(Archives.jar(folder)).entries().get(2);
    DataDescriptor descriptor = letter.descriptor().orElseThrow();
    assertThat(descriptor.signature()).hasValue(0x08074B50);
    assertThat(descriptor.size32()).hasValue(515);
    assertThat(letter.local().size32()).isEqualTo(0);
  }

  @Test
  void descriptorWithoutASignatureIsRead() throws Exception {
    Path archive = Archives.jar(folder);
    String signed = Files.readString(archive, ISO_8859_1);
    int last = signed.lastIndexOf("PK\7\010");
    ByteBuffer bytes =
        ISO_8859_1
            .encode(signed.substring(0, last) + signed.substring(last + 4))
            .order(ByteOrder.LITTLE_ENDIAN);
    bytes.putInt(bytes.limit() - 6, bytes.getInt(bytes.limit() - 6) - 4);
    Files.write(archive, Buffers.bytesOf(bytes));

    DataDescriptor descriptor =
        agreeingWithUnzip(archive).entries().get(2).descriptor().orElseThrow();
    assertThat(descriptor.signature()).isEmpty();
    assertThat(descriptor.size32()).hasValue(515);
  }

  @Test
  void descriptorUnderZip64HasWideSizes() throws Exception {
    // What comes from a pipe may grow to any size, so zip prepares for that.
    Path archive = folder.resolve("piped.zip");
    Archives.ZIP.run("-v"); // skips the test if the shell would not find zip
    new Tool("sh").run("-c", "printf Vale | zip -q - - | cat > \"$0\"", archive.toString());
    assertThat(agreeingWithUnzip(archive).entries().get(0).descriptor().orElseThrow().size64())
        .hasValue(4);
  }

  @Test
  void commentsAreFound() throws Exception {
    Path archive = folder.resolve("comments.zip");
    try (ZipOutputStream out = new ZipOutputStream(Files.newOutputStream(archive))) {
      ZipEntry entry = new ZipEntry("letter.txt");
      entry.setComment("urgent");
      out.putNextEntry(entry);
      out.setComment("From the Senate");
    }
    Zip zip = agreeingWithUnzip(archive);
    assertThat(zip.end().comment()).isEqualTo("From the Senate");
    assertThat(zip.entries().get(0).comment()).isEqualTo("urgent");
  }

  @Test
  void emptyArchiveHasNoEntries() throws Exception {
    Path archive = folder.resolve("empty.zip");
    new ZipOutputStream(Files.newOutputStream(archive)).close();
    assertThat(ZipReader.read(archive).entries()).isEmpty();
    assertEveryByteIsDescribed(Format.ZIP, archive);
  }

  @ParameterizedTest
  @ValueSource(strings = {"-0", "-fz"})
  void scriptBeforeTheArchiveIsItsPrefix(String option) throws Exception {
    Path archive = afterAScript(Archives.zip(folder, option));
    Zip zip = ZipReader.read(archive);
    assertThat(zip.prefix().map(Buffers::textOf)).hasValue(SCRIPT);
    assertThat(Buffers.textOf(zip.entries().get(1).data())).isEqualTo("Vale");
    assertEveryByteIsDescribed(Format.ZIP, archive);
  }

  @Test
  void scriptThatTheOffsetsCountIsLeftUndescribed() throws Exception {
    Path archive = afterAScript(Archives.zip(folder, "-0"));
    Archives.ZIP.run("--adjust-sfx", archive.toString());
    assertThat(Checked.of(Format.ZIP, archive)).isEqualTo(new Checked(List.of(), SCRIPT.length()));
  }

  @ParameterizedTest
  @ValueSource(strings = {"-0", "-9", "-fz", "-fd0"})
  void unzipAcceptsAnEditedEntryOnceItIsSealed(String option) throws Exception {
    Path archive = Archives.zip(folder, option);
    ZipWriter zip = ZipWriter.read(archive);
    EntryWriter note = zip.entries().get(1).setName("memo.txt");
    note.local().setName("memo.txt");
    note.data().put("Ave!".getBytes(UTF_8));
    assertThat(UNZIP.attempt("-t", Files.write(archive, zip.toByteArray()).toString()).output())
        .contains("bad CRC");
    assertThat(Checked.of(Format.ZIP, archive).faults().get(0)).contains("entries[1].crc");

    zip.seal().writeTo(archive);
    assertThat(UNZIP.run("-p", archive.toString(), "memo.txt")).isEqualTo("Ave!");
    agreeingWithUnzip(archive);
  }

  @ParameterizedTest
  @ValueSource(strings = {"-9", "-fd", "-0Psecret"})
  void sealingLeavesCompressedAndEncryptedEntriesAlone(String option) throws Exception {
    ZipWriter zip = ZipWriter.read(Archives.zip(folder, option));
    zip.entries().get(0).data().putLong(0);
    byte[] edited = zip.toByteArray();
    assertThat(zip.seal().toByteArray()).isEqualTo(edited);
  }

  @Test
  void localCrcThatIsSetDespiteADescriptorIsSealedToo() throws Exception {
    ZipWriter zip = ZipWriter.read(Archives.zip(folder, "-fd0"));
    EntryWriter note = zip.entries().get(1);
    note.local().setCrc(note.crc());
    note.data().put("IEND".getBytes(UTF_8));
    zip.seal();
    // Every PNG ends with these four letters and their CRC.
    assertThat(List.of(note.crc(), note.local().crc(), note.descriptor().orElseThrow().crc()))
        .containsExactly(0xAE426082L, 0xAE426082L, 0xAE426082L);
  }

  private static Path afterAScript(Path archive) throws IOException {
    return Files.writeString(archive, SCRIPT + Files.readString(archive, ISO_8859_1), ISO_8859_1);
  }

  private static Zip agreeingWithUnzip(Path archive) throws Exception {
    UNZIP.run("-t", archive.toString());
    Zip zip = ZipReader.read(archive);
    assertThat(zip.entries().stream().map(ZipTest::listed).toList())
        .isEqualTo(
            LISTED
                .matcher(UNZIP.run("-v", archive.toString()))
                .results()
                .map(
                    line ->
                        List.of(
                            line.group(1),
                            line.group(2),
                            line.group(3),
                            line.group(5),
                            line.group(6),
                            line.group(7)))
                .toList());
    assertEveryByteIsDescribed(Format.ZIP, archive);
    return zip;
  }

  private static List<String> listed(Entry entry) {
    assertThat(entry.local().name()).isEqualTo(entry.name());
    return List.of(
        Long.toString(entry.size()),
        entry.method().orElseThrow() == Method.STORED ? "Stored" : "Defl",
        Long.toString(entry.compressedSize()),
        "%tR".formatted(entry.modified().orElseThrow()),
        "%08x".formatted(entry.crc()),
        entry.name());
  }
}
