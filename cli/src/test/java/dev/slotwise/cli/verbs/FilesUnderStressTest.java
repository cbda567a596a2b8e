package dev.slotwise.cli.verbs;

import static com.google.common.truth.Truth.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.concurrent.ForkJoinPool;
import java.util.concurrent.Future;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;

/** The rule for writing files, where it takes other processes, other users or a signal to show. */
@EnabledOnOs(OS.LINUX)
class FilesUnderStressTest extends InShell {
  private static final String AS_MEMBER =
      "setpriv --reuid 6001 --regid 6001 --groups 7000 \"$java\" -XX:-UsePerfData -XX:TieredStopAtLevel=1 ";

  @BeforeEach
  void copyLayout() throws IOException {
    Files.copy(ProbeFiles.SCHEMA, folder.resolve("Probe.json"));
    Files.write(folder.resolve("probe.bin"), ProbeFiles.sample());
  }

  @Test
  void setWaitsForAnotherEditAndKeepsIt() throws Exception {
    Path file = folder.resolve("probe.bin");
    Future<String> set;
    try (FileChannel other = FileChannel.open(file, StandardOpenOption.WRITE)) {
      other.lock();
      set =
          ForkJoinPool.commonPool()
              .submit(() -> shell("", "slotwise set probe.bin paid=false -l Probe.json"));
      String inode = ":" + Files.getAttribute(file, "unix:ino") + " ";
      while (!set.isDone() && !isWaitedFor(inode)) {
        Thread.sleep(20);
      }
      other.write(ByteBuffer.wrap(new byte[] {(byte) 0x89}), 5);
    }

    assertThat(set.get()).isEqualTo("paid: true -> false\n");
    assertThat(Files.readAllBytes(file)).isEqualTo(ProbeFiles.sampleWith(5, "09"));
  }

  @Test
  void editOfASparseImageLeavesItSparseAndInPlace() {
    String printed =
        shell(
            "-Xmx32m",
            """
            truncate -s 6G disk.img
            dd if=probe.bin of=disk.img bs=1 seek=5000000000 conv=notrunc status=none
            inode=$(stat -c %i disk.img)
            # No copy of the image could be written under this limit.
            (ulimit -f 5000000; slotwise set disk.img ratio=-2 --at 5000000000 -l Probe.json)
            od -An -tx1 -j 5000000016 -N 4 disk.img
            echo $(stat -c %s disk.img) $(($(stat -c %i disk.img) == inode)) $(($(du -k disk.img | cut -f1) < 1024))
            """);

    assertThat(printed).isEqualTo("ratio: 1.5 -> -2.0\n 00 00 00 c0\n6442450944 1 1\n");
  }

  @Test
  void copyOfASparseImageIsSparse() {
    assertThat(
            shell(
                "",
                """
                cp probe.bin disk.img; truncate -s 200M disk.img
                slotwise set disk.img depth=-1 --at 0 -l Probe.json -o copy.img >/dev/null
                cmp -l disk.img copy.img | xargs; echo $(($(du -k copy.img | cut -f1) < 1024))
                """))
        .isEqualTo("3 376 377\n1\n");
  }

  @Test
  void editThatFailsHalfWayIsUndone() {
    // The limit of 1 KiB lets the first value be stored, and half of the second.
    assertThat(
            shell(
                "-XX:-UsePerfData",
                """
                (head -c 1006 /dev/zero; cat probe.bin) >disk.img; cp disk.img old.img
                (ulimit -f 1; slotwise set disk.img depth=7 ratio=0.1 --at 1006 -l Probe.json)
                echo $?; cmp disk.img old.img
                """))
        .isEqualTo("slotwise: disk.img: not written: File too large\n2\n");
  }

  @Test
  void signalDuringACopyLeavesNothingBehind() {
    assertThat(
            shell(
                "",
                """
                mkdir out; cp probe.bin disk.img; truncate -s 500G disk.img
                "$java" -jar slotwise.jar set disk.img depth=7 --at 0 -l Probe.json -o out/copy.img &
                while [ -z "$(ls -A out)" ] && kill -0 $!; do sleep 0.02; done
                kill -TERM $!; wait $!; echo $? $(ls -A out)
                """))
        .isEqualTo("143\n");
  }

  @Test
  void standardOutputIsNeverReplaced() {
    assertThat(
            shell(
                "",
                """
                echo notes >notes.md
                slotwise export -f markdown -l Probe.json --force -o /dev/stdout 2>&1 >>notes.md
                cat notes.md
                """))
        .isEqualTo(
            "slotwise: /dev/stdout: an open stream, not a file; give -o a file's own name\nnotes\n");
  }

  @Test
  void memberOfTheGroupLeavesOwnerGroupAndMode() throws IOException {
    assumeTrue(shell("", "id -u").equals("0\n"), "only the superuser can act as other users");
    Files.writeString(
        folder.resolve("Edit.java"),
        """
        import dev.slotwise.caesar2.save.*;
        import java.nio.file.Path;
        class Edit {
          public static void main(String[] args) throws Exception {
            SaveGameWriter save = SaveFiles.edit(Path.of("A.SAV"));
            save.state().setPopTaxRate(9);
            save.writeTo(Path.of("A.SAV"));
          }
        }
        """);

    String printed =
        shell(
            "",
            """
            slotwise caesar2 sample -o A.SAV 2>/dev/null; cp A.SAV B.SAV
            chmod -R a+rX .; chmod 777 .; chown 6000:7000 ?.SAV; chmod 660 ?.SAV
            MEMBER -jar slotwise.jar set A.SAV state.indTaxRate=8 >/dev/null 2>&1
            MEMBER -cp slotwise.jar Edit.java
            MEMBER -jar slotwise.jar set A.SAV state.year=1 -o B.SAV
            MEMBER -jar slotwise.jar set A.SAV state.year=1 -o C.SAV >/dev/null 2>&1
            stat -c '%n %u %g %a' ?.SAV; slotwise caesar2 info A.SAV | grep Tax; ls -A | grep '^[.]'; true
            """
                .replace("MEMBER ", AS_MEMBER));

    assertThat(printed)
        .isEqualTo(
            """
            slotwise: B.SAV: not written: replacing it would change its owner or group; give -o another name
            A.SAV 6000 7000 660
            B.SAV 6000 7000 660
            C.SAV 6001 7000 640
            Tax rates   population 9%, industry 8%
            """);
  }

  @Test
  void bindingsOfAGibibyteNeedLittleHeap() throws IOException {
    Files.writeString(
        folder.resolve("Big.java"),
        """
        import dev.slotwise.*;
        import java.io.*;
        import java.nio.channels.FileChannel;
        @Layout(size = 1 << 30)
        interface Big {
          @Slot(offset = 0, size = 1 << 30) @Text(charset = "US-ASCII") String text();
          static void main(String[] args) throws IOException {
            var file = new RandomAccessFile("big.img", "rw").getChannel();
            var big = BigReader.wrap(file.map(FileChannel.MapMode.READ_WRITE, 0, 1 << 30));
            var crc = new java.util.zip.CheckedOutputStream(OutputStream.nullOutputStream(), new java.util.zip.CRC32());
            big.writeTo(crc);
            System.out.println(big.text() + " " + big + " " + Long.toHexString(crc.getChecksum().getValue()));
          }
        }
        """);

    assertThat(
            shell(
                "",
                """
                printf Ave >big.img
                "${java}c" -cp slotwise.jar -processorpath slotwise.jar -d classes Big.java
                "$java" -Xmx32m -cp classes Big
                """))
        .isEqualTo("Ave Big{text=\"Ave\"} 2da1deb0\n");
  }

  /** Returns whether Linux lists a process that waits for a lock on the file with this inode. */
  private static boolean isWaitedFor(String inode) throws IOException {
    return Files.readAllLines(Path.of("/proc/locks")).stream()
        .anyMatch(line -> line.contains("->") && line.contains(inode));
  }
}
