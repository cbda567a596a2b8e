package dev.slotwise.formats.samples;

import static com.google.common.truth.Truth.assertThat;

import dev.slotwise.testing.Tool;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.spi.ToolProvider;

/** Archives from zip, jar and GNU tar. */
public final class Archives {
  public static final Tool ZIP = new Tool("zip");
  public static final Tool TAR = new Tool("tar");
  public static final String LETTER = "Ave!\n".repeat(103);
  public static final String LONG_PATH = "d".repeat(120) + "/" + "n".repeat(100);

  private Archives() {}

  /** Returns an archive of {@code letter.txt}, which compresses well, and {@code note.txt}. */
  public static Path zip(Path folder, String option) throws Exception {
    Path archive = folder.resolve("zip" + option + ".zip");
    ZIP.run(
        "-j",
        option,
        archive.toString(),
        letter(folder).toString(),
        Files.writeString(folder.resolve("note.txt"), "Vale").toString());
    return archive;
  }

  public static Path jar(Path folder) throws IOException {
    Path archive = folder.resolve("letter.jar");
    String name = letter(folder).getFileName().toString();
    assertThat(
            ToolProvider.findFirst("jar")
                .orElseThrow()
                .run(
                    System.out,
                    System.err,
                    "cf",
                    archive.toString(),
                    "-C",
                    folder.toString(),
                    name))
        .isEqualTo(0);
    return archive;
  }

  /** Returns an archive of a letter, a link to it, a folder, and a file with a long path. */
  public static Path tar(Path folder, String format, String... options) throws Exception {
    if (!TAR.run("--version").contains("GNU tar")) {
      Tool.unavailable("this test needs the options and the listing of GNU tar");
    }
    Path members = Files.createTempDirectory(folder, format);
    Files.createSymbolicLink(members.resolve("link"), letter(members).getFileName());
    Files.createDirectory(members.resolve("empty"));
    Files.createDirectory(members.resolve(LONG_PATH).getParent());
    Files.createFile(members.resolve(LONG_PATH));
    Path archive = folder.resolve(format + ".tar");
    List<String> arguments =
        new ArrayList<>(
            List.of(
                "-cf",
                archive.toString(),
                "--format=" + format,
                "--blocking-factor=1",
                "--owner=scribe:1234",
                "--group=forum:2097151",
                "--mode=640",
                "--mtime=@5000000000"));
    arguments.addAll(List.of(options));
    arguments.addAll(List.of("-C", members.toString(), "letter.txt", "link", "empty", LONG_PATH));
    TAR.run(arguments.toArray(String[]::new));
    return archive;
  }

  static Path letter(Path folder) throws IOException {
    Path letter = Files.writeString(folder.resolve("letter.txt"), LETTER);
    return Files.setLastModifiedTime(letter, FileTime.from(Instant.parse("2001-09-09T01:46:40Z")));
  }
}
