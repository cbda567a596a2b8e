package dev.slotwise.cli.verbs;

import static com.google.common.truth.Truth.assertThat;

import java.io.IOException;
import java.io.RandomAccessFile;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HexFormat;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;

class PackagedJarTest extends InShell {
  private static final Pattern BLOCK =
      Pattern.compile("```(java|console)\n(.*?)```", Pattern.DOTALL);

  /** With -Dgolden.update, it writes each command's output into the page. */
  @Test
  void guideToRefiningShowsWhatItsStepsPrint() throws Exception {
    Path page = Path.of("../docs/refining.md");
    String guide = Files.readString(page);
    StringBuilder replayed = new StringBuilder();
    Matcher block = BLOCK.matcher(guide);
    while (block.find()) {
      if (block.group(1).equals("java")) {
        Files.writeString(folder.resolve("Hero.java"), block.group(2));
      } else {
        String session =
            block
                .group(2)
                .lines()
                .filter(line -> line.startsWith("$ "))
                .map(line -> line + "\n" + shell("", line.substring(2) + " 2>&1; true"))
                .collect(Collectors.joining());
        block.appendReplacement(
            replayed, Matcher.quoteReplacement("```console\n" + session + "```"));
      }
    }
    block.appendTail(replayed);
    if (Boolean.getBoolean("golden.update")) {
      Files.writeString(page, replayed);
    }

    assertThat(replayed.toString()).isEqualTo(Files.readString(page));
    assertThat(replayed.toString()).doesNotContain("slotwise: ");
    assertThat(HexFormat.of().formatHex(Files.readAllBytes(folder.resolve("cheat.sav"))))
        .isEqualTo("4845524f0f2701024c69766961000000");
  }

  @Test
  void jsonOfALayoutLargerThanTheHeapIsStreamed() throws IOException {
    Files.writeString(
        folder.resolve("Disk.java"),
        """
        import dev.slotwise.*;
        @Layout(size = 100_000_000, order = Endian.BIG_ENDIAN, partial = true)
        interface Disk {
          @Slot(offset = 0, size = 32_000_000) @Count(4_000_000) long words(int i);
          @Slot(offset = 32_000_000, size = 34_000_000) byte[] raw();
        }
        """);
    try (RandomAccessFile disk = new RandomAccessFile(folder.resolve("disk.img").toFile(), "rw")) {
      disk.setLength(100_000_000);
    }

    String zeros =
        shell(
            "-Xmx48m",
            "set -o pipefail; slotwise show disk.img -l Disk.java --json | tr -cd 0 | wc -c");

    // One for each word, two for each other byte, and six in the gap's offset.
    assertThat(Long.parseLong(zeros.strip())).isEqualTo(4_000_000 + 2 * 68_000_000 + 6);
  }

  @Test
  void exitStatusVersionAndCompletionWorkInAShell() {
    assertThat(shell("", "slotwise --version")).matches("slotwise \\d+\\.\\d+\\.\\d+\\S*\n");
    assertThat(shell("", "slotwise show missing.sav 2>/dev/null; echo $?")).isEqualTo("2\n");
    assertThat(shell("", "slotwise --help")).doesNotContain("\033");
    assertThat(
            shell(
                "",
                "source <(slotwise completion); COMP_WORDS=(slotwise di); COMP_CWORD=1; COMP_LINE='slotwise di'; _complete_slotwise; echo ${COMPREPLY[@]}"))
        .isEqualTo("diff\n");
  }

  @Test
  void folderThatTheLocaleCannotSpellNamesTheLocale() {
    String run = "cd $'caf\\xc3\\xa9'; LC_ALL=C slotwise %s 2>&1; cd ..; ";

    String printed =
        shell(
            "",
            "mkdir $'caf\\xc3\\xa9'; slotwise caesar2 sample -o A.SAV 2>/dev/null; cp A.SAV caf*/; "
                + run.formatted("show A.SAV")
                + run.formatted("caesar2 info A.SAV")
                + run.formatted("export -f c -o save.h")
                + run.formatted("where 0 -l Toll.java")
                + "rm -r caf*");

    assertThat(printed.lines().filter(line -> line.contains("use a UTF-8 locale")).count())
        .isEqualTo(4);
    assertThat(printed).doesNotContain("no such");
  }

  @Test
  void nameThatTheLocaleCannotHoldNamesTheLocale() {
    assertThat(shell("", "LC_ALL=POSIX slotwise show $'\\xc3\\xb6.sav' 2>&1; true"))
        .containsMatch("use a UTF-8 locale|no such file");
  }
}
