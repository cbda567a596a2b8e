package dev.slotwise.formats.fat;

import static dev.slotwise.Endian.LITTLE_ENDIAN;
import static dev.slotwise.Pad.SPACE;

import dev.slotwise.Bits;
import dev.slotwise.Derived;
import dev.slotwise.Hex;
import dev.slotwise.Layout;
import dev.slotwise.Magic;
import dev.slotwise.Part;
import dev.slotwise.Range;
import dev.slotwise.Slot;
import dev.slotwise.Text;
import dev.slotwise.Unsigned;
import java.nio.ByteBuffer;
import java.util.List;

/** The image of a floppy disk or of one partition. It starts with the boot sector. */
@Layout(size = 512, order = LITTLE_ENDIAN)
@Magic(
    offset = 510,
    bytes = {0x55, 0xAA})
@Unsigned
public interface Fat {
  /** An instruction that jumps to the boot code. */
  @Slot(offset = 0, size = 3)
  byte[] jump();

  /** The program that formatted the volume. */
  @Slot(offset = 3, size = 8)
  @Text(charset = "IBM437", pad = SPACE)
  String oemName();

  /** The bytes in a sector: a power of two. */
  @Slot(offset = 11, size = 2)
  @Range(min = 512, max = 4096)
  int sectorSize();

  /** The sectors in a cluster, which is the unit that files take: a power of two. */
  @Slot(offset = 13, size = 1)
  @Range(min = 1, max = 128)
  int sectorsPerCluster();

  /** The sectors before the first table, this one included. */
  @Slot(offset = 14, size = 2)
  @Range(min = 1)
  int reservedSectors();

  /** How many copies of the table there are: usually 2. */
  @Slot(offset = 16, size = 1)
  @Range(min = 1)
  int tableCount();

  /** How many entries the root directory has room for. Only FAT32 has 0. */
  @Slot(offset = 17, size = 2)
  @Range(min = 1)
  int rootCapacity();

  /** The {@link #sectorCount}, or 0 if it is too large for this slot. */
  @Slot(offset = 19, size = 2)
  int sectorCount16();

  /** The kind of disk: 0xF8 is fixed, and 0xF0 a floppy. */
  @Slot(offset = 21, size = 1)
  @Hex
  int media();

  /** The sectors in one table. Only FAT32 has 0. */
  @Slot(offset = 22, size = 2)
  @Range(min = 1)
  int sectorsPerTable();

  /** The sectors in a track, as the BIOS counts. */
  @Slot(offset = 24, size = 2)
  int sectorsPerTrack();

  /** The heads of the drive, as the BIOS counts. */
  @Slot(offset = 26, size = 2)
  int headCount();

  /** The sectors of the disk before this volume. */
  @Slot(offset = 28, size = 4)
  long hiddenSectors();

  /** The {@link #sectorCount}, if the short one is 0. */
  @Slot(offset = 32, size = 4)
  long sectorCount32();

  /** The drive's number in the BIOS: 0x80 is the first hard disk. */
  @Slot(offset = 36, size = 1)
  @Hex
  int drive();

  /** Whether the volume is mounted, or was not unmounted cleanly. */
  @Slot(offset = 37, size = 1)
  @Bits(0x01)
  boolean dirty();

  /** 0x29 if the next three values are there. Before DOS 4, their bytes are boot code. */
  @Slot(offset = 38, size = 1)
  @Hex
  int bootSignature();

  /** A number that tells this volume from others. */
  @Slot(offset = 39, size = 4)
  @Hex
  long serialNumber();

  /** The volume's name, which an entry of the root directory repeats. */
  @Slot(offset = 43, size = 11)
  @Text(charset = "IBM437", pad = SPACE)
  String label();

  /** {@code FAT12} or {@code FAT16}, for people only: the number of clusters decides. */
  @Slot(offset = 54, size = 8)
  @Text(charset = "IBM437", pad = SPACE)
  String typeName();

  /** What a BIOS runs. */
  @Slot(offset = 62, size = 448)
  byte[] bootCode();

  /** The rest of the reserved sectors. */
  @Part(size = "reservedSectors * sectorSize - 512")
  ByteBuffer reserved();

  /** The file allocation table and its copies. */
  @Part(after = "reserved", count = "tableCount", each = "sectorsPerTable * sectorSize")
  List<? extends AllocationTable> tables();

  /** The sectors of the root directory. */
  @Part(after = "tables", size = "rootSectors * sectorSize")
  ByteBuffer rootData();

  /** The entries of the root directory, up to the first that was never used. */
  @Part(in = "rootData", before = 0)
  List<? extends DirectoryEntry> rootDirectory();

  /** The content of files and folders. Clusters are numbered from 2, so n is at index n - 2. */
  @Part(after = "rootData", count = "clusterCount", each = "sectorsPerCluster * sectorSize")
  List<ByteBuffer> clusters();

  /** The sectors in the volume. */
  @Derived("sectorCount16 != 0 ? sectorCount16 : sectorCount32")
  long sectorCount();

  /** The sectors in the root directory. */
  @Derived("align(rootCapacity * 32, sectorSize) / sectorSize")
  int rootSectors();

  /** How many clusters there are. */
  @Derived(
      "(sectorCount - reservedSectors - tableCount * sectorsPerTable - rootSectors)"
          + " / sectorsPerCluster")
  long clusterCount();

  /** The bits in an entry of the table. */
  @Derived("clusterCount < 4085 ? 12 : 16")
  int entryBits();
}
