package dev.slotwise.formats.samples;

import dev.slotwise.testing.Tool;
import java.nio.file.Files;
import java.nio.file.Path;

/** Disk images from sgdisk, mkfs.fat and mtools. */
public final class Disks {
  public static final Tool SGDISK = tool("sgdisk");
  public static final Tool FSCK = tool("fsck.fat");
  private static final Tool MKFS = tool("mkfs.fat");
  private static final Tool MCOPY = new Tool("mcopy");

  private Disks() {}

  /** Returns a disk of 80 sectors, which two partitions fill. */
  public static Path partitioned(Path folder) throws Exception {
    Path disk = Files.write(folder.resolve("disk.img"), new byte[80 * 512]);
    SGDISK.run(
        "--set-alignment=1",
        "--disk-guid=00112233-4455-6677-8899-aabbccddeeff",
        "--new=1:34:39",
        "--typecode=1:ef00",
        "--change-name=1:Forum",
        "--attributes=1:set:2",
        "--attributes=1:set:63",
        "--new=3:40:46",
        "--partition-guid=3:01234567-89ab-cdef-0123-456789abcdef",
        disk.toString());
    return disk;
  }

  /** Returns a volume with the label {@code ROME}, and two copies of {@link Archives#LETTER}. */
  public static Path formatted(Path folder, int bits, int kibibytes) throws Exception {
    String volume = folder.resolve("fat" + bits + ".img").toString();
    MKFS.run(
        "-C",
        "-F",
        Integer.toString(bits),
        "-s",
        "1",
        "-n",
        "ROME",
        "-i",
        "cafe1234",
        volume,
        Integer.toString(kibibytes));
    String letter = Archives.letter(folder).toString();
    MCOPY.run("-m", "-i", volume, letter, "::LETTER.TXT");
    MCOPY.run("-m", "-i", volume, letter, "::A letter to Caesar.txt");
    return Path.of(volume);
  }

  /** Debian puts these tools where only root's path looks. */
  private static Tool tool(String name) {
    Path inSbin = Path.of("/usr/sbin", name);
    return new Tool(Files.exists(inSbin) ? inSbin.toString() : name);
  }
}
