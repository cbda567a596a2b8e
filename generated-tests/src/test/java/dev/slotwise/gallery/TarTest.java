package dev.slotwise.gallery;

import static com.google.common.truth.Truth.assertThat;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertThrows;

import dev.slotwise.gallery.tar.TarFile;
import dev.slotwise.gallery.tar.TarFile.Member;
import dev.slotwise.gallery.tar.UstarHeader;
import dev.slotwise.gallery.tar.UstarHeader.MemberType;
import dev.slotwise.gallery.tar.UstarHeaderReader;
import dev.slotwise.gallery.tar.UstarHeaderWriter;
import dev.slotwise.testing.Tool;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.time.Instant;
import java.util.Arrays;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class TarTest {
  private static final Tool TAR = new Tool("tar");
  private static final String LONG_FOLDER = "d".repeat(120);
  private static final String FULL_NAME = "n".repeat(100);
  private static final String LETTER = "Ave!\n".repeat(103);

  @TempDir Path folder;

  @BeforeEach
  void requireGnuTar() throws Exception {
    if (!TAR.run("--version").contains("GNU tar")) {
      Tool.unavailable("this test needs the options and the listing of GNU tar");
    }
  }

  @Test
  void readsEveryFieldThatTarWrote() throws Exception {
    Member letter = TarFile.members(theirArchive()).get(0);
    UstarHeader header = letter.header();

    assertThat(header.path()).isEqualTo("letter.txt");
    assertThat(header.type()).hasValue(MemberType.FILE);
    assertThat(header.mode()).isEqualTo(0640);
    assertThat(header.userId()).isEqualTo(1234);
    assertThat(header.groupId()).isEqualTo(2_097_151);
    assertThat(header.userName()).isEqualTo("scribe");
    assertThat(header.groupName()).isEqualTo("forum");
    assertThat(header.modified()).isEqualTo(Instant.ofEpochSecond(5_000_000_000L));
    assertThat(header.length()).isEqualTo(515);
    assertThat(header.deviceMajor()).isEqualTo(0);
    assertThat(letter.header().checksumMatches()).isTrue();
    assertThat(UTF_8.decode(letter.content()).toString()).isEqualTo(LETTER);
  }

  @Test
  void stepsOverContentToLinksFoldersAndLongPaths() throws Exception {
    List<UstarHeaderReader> headers =
        TarFile.members(theirArchive()).stream().map(Member::header).toList();

    assertThat(headers.stream().map(UstarHeader::path).toList())
        .containsExactly("letter.txt", "link", "empty/", LONG_FOLDER + "/" + FULL_NAME)
        .inOrder();
    assertThat(headers.get(1).type()).hasValue(MemberType.SYMBOLIC_LINK);
    assertThat(headers.get(1).linkTarget()).isEqualTo("letter.txt");
    assertThat(headers.get(2).type()).hasValue(MemberType.DIRECTORY);
  }

  @Test
  void tarListsOurs() throws Exception {
    Path archive =
        archiveOf(
            member(header("letter.txt", MemberType.FILE), LETTER),
            member(header("caf\u00e9", MemberType.DIRECTORY), ""),
            member(header("soft", MemberType.SYMBOLIC_LINK).setLinkTarget("letter.txt"), ""),
            member(header("hard", MemberType.HARD_LINK).setLinkTarget("letter.txt"), ""),
            member(header("pipe", MemberType.FIFO).setUserName("").setGroupName(""), ""),
            member(device("tty", MemberType.CHARACTER_DEVICE), ""),
            member(device("disk", MemberType.BLOCK_DEVICE), ""));

    assertThat(TAR.run("-tvf", archive.toString()).replaceAll(" +", " "))
        .isEqualTo(
            """
            -rwxr----- scribe/forum 515 2001-09-09 01:46 letter.txt
            drwxr----- scribe/forum 0 2001-09-09 01:46 caf\\303\\251
            lrwxr----- scribe/forum 0 2001-09-09 01:46 soft -> letter.txt
            hrwxr----- scribe/forum 0 2001-09-09 01:46 hard link to letter.txt
            prwxr----- 1234/99 0 2001-09-09 01:46 pipe
            crwxr----- scribe/forum 8,17 2001-09-09 01:46 tty
            brwxr----- scribe/forum 8,17 2001-09-09 01:46 disk
            """);
  }

  @Test
  void tarExtractsOurs() throws Exception {
    Path archive =
        archiveOf(
            member(header("letter.txt", MemberType.FILE), LETTER),
            member(header(FULL_NAME, MemberType.FILE).setPrefix(LONG_FOLDER), "Vale"));

    String warnings =
        TAR.run("-xpf", archive.toString(), "--no-same-owner", "-C", folder.toString());

    Path letter = folder.resolve("letter.txt");
    assertThat(warnings).isEmpty();
    assertThat(Files.readString(letter)).isEqualTo(LETTER);
    assertThat(PosixFilePermissions.toString(Files.getPosixFilePermissions(letter)))
        .isEqualTo("rwxr-----");
    assertThat(Files.getLastModifiedTime(letter).toMillis()).isEqualTo(1_000_000_000_000L);
    assertThat(Files.readString(folder.resolve(LONG_FOLDER).resolve(FULL_NAME))).isEqualTo("Vale");
  }

  @Test
  void editedHeaderIsRefusedByBothUntilItIsSealed() throws Exception {
    byte[] bytes = theirArchive();
    Path edited = folder.resolve("edited.tar");
    UstarHeaderWriter header = UstarHeaderWriter.wrap(bytes, 0).setName("renamed.txt");

    assertThat(TAR.attempt("-tf", Files.write(edited, bytes).toString()).exitCode())
        .isNotEqualTo(0);
    assertThat(assertThrows(IllegalArgumentException.class, () -> TarFile.members(bytes)))
        .hasMessageThat()
        .isEqualTo("the header at byte 0 fails its checksum");

    header.seal();
    assertThat(TAR.run("-tf", Files.write(edited, bytes).toString()))
        .startsWith("renamed.txt\nlink\n");
  }

  @Test
  void archiveCutShortIsRefusedWithItsLength() throws Exception {
    byte[] cut = Arrays.copyOf(theirArchive(), 1600);

    assertThat(assertThrows(IndexOutOfBoundsException.class, () -> TarFile.members(cut)))
        .hasMessageThat()
        .isEqualTo("the archive is cut short at byte 1600");
  }

  @Test
  void numberThatUstarCannotHoldIsRefused() {
    UstarHeaderWriter header = UstarHeaderWriter.create().setLength((8L << 30) - 1);

    assertThrows(IllegalArgumentException.class, () -> header.setLength(8L << 30));
    assertThrows(IllegalArgumentException.class, () -> header.setLength(-1));
    assertThat(new String(header.lengthRaw(), UTF_8)).isEqualTo("77777777777\0");
  }

  private byte[] theirArchive() throws Exception {
    Files.writeString(folder.resolve("letter.txt"), LETTER);
    Files.createSymbolicLink(folder.resolve("link"), Path.of("letter.txt"));
    Files.createDirectory(folder.resolve("empty"));
    Files.createFile(Files.createDirectory(folder.resolve(LONG_FOLDER)).resolve(FULL_NAME));
    Path archive = folder.resolve("theirs.tar");
    TAR.run(
        "-cf",
        archive.toString(),
        "--format=ustar",
        "--owner=scribe:1234",
        "--group=forum:2097151",
        "--mode=640",
        "--mtime=@5000000000",
        "-C",
        folder.toString(),
        "letter.txt",
        "link",
        "empty",
        LONG_FOLDER + "/" + FULL_NAME);
    return Files.readAllBytes(archive);
  }

  private Path archiveOf(Member... members) throws IOException {
    Path archive = folder.resolve("ours.tar");
    try (OutputStream out = Files.newOutputStream(archive)) {
      TarFile.write(List.of(members), out);
    }
    return archive;
  }

  private static Member member(UstarHeaderReader header, String content) {
    return new Member(header, UTF_8.encode(content));
  }

  private static UstarHeaderWriter device(String name, MemberType type) {
    return header(name, type).setDeviceMajor(8).setDeviceMinor(17);
  }

  private static UstarHeaderWriter header(String name, MemberType type) {
    return UstarHeaderWriter.create()
        .setName(name)
        .setType(type)
        .setMode(0740)
        .setUserId(1234)
        .setGroupId(99)
        .setUserName("scribe")
        .setGroupName("forum")
        .setModified(Instant.ofEpochSecond(1_000_000_000));
  }
}
