package dev.slotwise.benchmarks.inference;

import static dev.slotwise.benchmarks.inference.Stored.LITTLE_ENDIAN;
import static dev.slotwise.benchmarks.inference.Stored.OPAQUE;
import static dev.slotwise.benchmarks.inference.Stored.TEXT;

import java.io.IOException;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;

/**
 * The formats that show how the detectors do on what they were not tuned for. Change no detector to
 * raise their scores: a format that has been used so belongs in {@link TuningFormats}.
 */
final class HeldOutFormats {
  /** The first 256 bytes of the superblock, which ext2, ext3 and ext4 all use. */
  private static final Truth SUPERBLOCK =
      Truth.HEADER
          .then(4, LITTLE_ENDIAN, "inodes", "blocks", "reservedBlocks", "freeBlocks", "freeInodes")
          .then(4, LITTLE_ENDIAN, "firstDataBlock", "logBlockSize", "logClusterSize")
          .then(4, LITTLE_ENDIAN, "blocksPerGroup", "clustersPerGroup", "inodesPerGroup")
          .then(4, LITTLE_ENDIAN, "mountTime", "writeTime")
          .then(2, LITTLE_ENDIAN, "mounts", "maxMounts", "magic", "state", "errors", "minorLevel")
          .then(4, LITTLE_ENDIAN, "lastCheck", "checkInterval", "creatorOs", "level")
          .then(2, LITTLE_ENDIAN, "reservedUid", "reservedGid")
          .then(4, LITTLE_ENDIAN, "firstInode")
          .then(2, LITTLE_ENDIAN, "inodeSize", "blockGroup")
          .then(4, LITTLE_ENDIAN, "compatible", "incompatible", "readOnlyCompatible")
          .then(16, OPAQUE, "uuid")
          .then(16, TEXT, "volumeName")
          .then(64, TEXT, "lastMounted")
          .then(4, LITTLE_ENDIAN, "algorithms")
          .then(1, LITTLE_ENDIAN, "preallocBlocks", "preallocDirBlocks")
          .then(2, LITTLE_ENDIAN, "reservedGdtBlocks")
          .then(16, OPAQUE, "journalUuid")
          .then(4, LITTLE_ENDIAN, "journalInode", "journalDevice", "lastOrphan")
          .then(16, OPAQUE, "hashSeed")
          .then(1, LITTLE_ENDIAN, "hashVersion", "journalBackupType")
          .then(2, LITTLE_ENDIAN, "descriptorSize");

  private static final Truth LOCAL_HEADER =
      Truth.HEADER
          .then(4, LITTLE_ENDIAN, "signature")
          .then(2, LITTLE_ENDIAN, "versionNeeded", "flags", "method", "time", "date")
          .then(4, LITTLE_ENDIAN, "crc", "compressedSize", "size")
          .then(2, LITTLE_ENDIAN, "nameLength", "extraLength");

  private static final Truth DIRECTORY_ENTRY =
      Truth.RECORD
          .then(8, TEXT, "name")
          .then(3, TEXT, "extension")
          .then(1, LITTLE_ENDIAN, "attributes", "letterCase", "createdTenths")
          .then(2, LITTLE_ENDIAN, "createdTime", "createdDate", "accessedDate", "clusterHigh")
          .then(2, LITTLE_ENDIAN, "writtenTime", "writtenDate", "clusterLow")
          .then(4, LITTLE_ENDIAN, "size");

  /** On a floppy of 2.88 MB, it follows the boot sector and two tables of nine sectors. */
  private static final int ROOT_DIRECTORY = 19 * 512;

  static final List<Subject> ALL =
      List.of(
          new Subject("ext", SUPERBLOCK, HeldOutFormats::superblock),
          new Subject("ZIP", LOCAL_HEADER, HeldOutFormats::zip),
          new Subject("FAT", DIRECTORY_ENTRY, HeldOutFormats::directory));

  private HeldOutFormats() {}

  private static byte[] superblock(Workshop shop) throws IOException, InterruptedException {
    long mebibytes = shop.oneIn(2) ? 16L << shop.between(0, 8) : shop.size(16, 4000);
    shop.disk("disk", mebibytes << 20);
    for (int left = shop.between(1, 12); left > 0; left--) {
      shop.document("root/" + shop.fileName());
    }
    shop.run(
        "E2FSPROGS_FAKE_TIME=" + shop.time().getEpochSecond(),
        "mke2fs -q -t " + shop.pick("ext4", "ext4", "ext4", "ext3", "ext2"),
        "-U " + shop.uuid() + " -E hash_seed=" + shop.uuid(),
        shop.oneIn(3) ? "" : "-L " + shop.word(),
        shop.pick("", "", "-m 0", "-m 1"),
        shop.pick("", "", "", "-b 4096", "-i 65536", "-e remount-ro"),
        shop.pick("", "-d root"),
        "disk");
    return shop.read("disk", 1024, 1024);
  }

  private static byte[] zip(Workshop shop) throws IOException, InterruptedException {
    boolean isFolder = shop.oneIn(4);
    String folder = shop.word();
    StringBuilder names = new StringBuilder();
    for (int left = shop.between(1, 6); left > 0; left--) {
      String name = (isFolder || shop.oneIn(3) ? folder + "/" : "") + shop.fileName();
      shop.document(name);
      names.append(' ').append(name);
    }
    if (isFolder) {
      shop.run("touch -d @" + shop.time().getEpochSecond(), folder);
    }
    shop.run(
        "zip -r",
        shop.pick("", "", "", "-9", "-1", "-0"),
        shop.pick("", "", "-X"),
        "out.zip",
        isFolder ? folder : names.toString());
    return shop.read("out.zip");
  }

  /** The names are short, since a long one adds records of another layout. */
  private static byte[] directory(Workshop shop) throws IOException, InterruptedException {
    boolean isUpperCase = shop.oneIn(2);
    Set<String> names = new LinkedHashSet<>();
    for (int left = shop.between(4, 24); left > 0; left--) {
      String name =
          shop.word() + shop.pick("", "", "1", "2") + shop.pick(".txt", ".doc", ".c", ".dat", "");
      names.add(isUpperCase ? name.toUpperCase(Locale.ROOT) : name);
    }
    for (String name : names) {
      shop.document(name);
    }
    shop.run("mformat -C -f 2880 -i floppy.img ::");
    shop.run("mcopy -m -i floppy.img", String.join(" ", names), "::");
    if (shop.oneIn(3)) {
      shop.run(
          "mattrib -i floppy.img", shop.pick("+r", "+h", "-a"), "::" + names.iterator().next());
    }
    return shop.read("floppy.img", ROOT_DIRECTORY, names.size() * DIRECTORY_ENTRY.size());
  }
}
