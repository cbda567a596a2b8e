package dev.slotwise.cli.verbs;

import static com.google.common.truth.Truth.assertThat;
import static dev.slotwise.cli.testing.Run.slotwise;

import dev.slotwise.cli.testing.Run;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** {@code -o} replaces only a file of the kind that its verb writes. */
class OutputKindsTest extends ProbeFiles {
  private Path save;

  @BeforeEach
  void writeSave() {
    save = folder.resolve("ROME.SAV");
    slotwise("caesar2", "sample", "-o", save).fine();
  }

  @ParameterizedTest
  @CsvSource({
    "export -f markdown LAYOUT, out.md",
    "export -f ksy LAYOUT, out.ksy",
    "export -f hexpat LAYOUT, out.hexpat",
    "export -f c LAYOUT, out.h",
    "set PROBE depth=1 LAYOUT, out.bin",
    "caesar2 map SAVE, out.png",
    "caesar2 history SAVE, out.png",
    "caesar2 history SAVE, out.csv",
    "caesar2 sample, OUT.SAV"
  })
  void verbReplacesItsOwnOutputAndAnyOtherFileOnlyByForce(String line, String name)
      throws IOException {
    Path out = Files.writeString(folder.resolve(name), "# A month of work\n");

    assertThat(run(line, out).trouble()).contains("--force");
    assertThat(Files.readString(out)).isEqualTo("# A month of work\n");

    run(line + " --force", out).fine();
    byte[] written = Files.readAllBytes(out);
    run(line, out).fine();
    assertThat(Files.readAllBytes(out)).isEqualTo(written);
    assertThat(written[2]).isNotEqualTo((byte) 'A');
  }

  @Test
  void exportDoesNotReplaceAnExportInAnotherFormat() {
    Path out = folder.resolve("out");
    run("export -f c LAYOUT", out).fine();

    assertThat(run("export -f hexpat LAYOUT", out).trouble())
        .contains("no earlier export in this format");
  }

  @Test
  void setDoesNotReplaceAFileOfItsSizeThatLacksTheMagic() throws IOException {
    Path other = fileWith(0, "4d5a");

    assertThat(run("set PROBE depth=1 LAYOUT", other).trouble())
        .contains("lacks the magic of Probe");
    assertThat(Files.readAllBytes(other)).isEqualTo(sampleWith(0, "4d5a"));
  }

  @ParameterizedTest
  @CsvSource({"rw-------, rw-------", "r--------, rw-------", "rw-r-----, rw-r-----"})
  @DisabledOnOs(value = OS.WINDOWS, disabledReason = "no POSIX modes")
  void copyIsNoMoreOpenThanItsSource(String source, String copy) throws IOException {
    Files.setPosixFilePermissions(file, PosixFilePermissions.fromString(source));
    Path out = folder.resolve("copy.bin");

    run("set PROBE depth=1 LAYOUT", out).fine();
    run("set PROBE depth=2 LAYOUT", out).fine();

    assertThat(PosixFilePermissions.toString(Files.getPosixFilePermissions(out))).isEqualTo(copy);
    Files.setPosixFilePermissions(out, PosixFilePermissions.fromString("rw-r--r--"));
    assertThat(run("set PROBE depth=3 LAYOUT", out).trouble()).contains("more people can read it");
  }

  private Run run(String line, Path out) {
    Map<String, Object> words = Map.of("LAYOUT", LAYOUT, "PROBE", file, "SAVE", save);
    return slotwise(
        Stream.concat(
                Stream.of(line.split(" ")).map(word -> words.getOrDefault(word, word)),
                Stream.of("-o", out))
            .toArray());
  }
}
