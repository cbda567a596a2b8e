package dev.slotwise.gallery.elf;

import static dev.slotwise.Endian.LITTLE_ENDIAN;

import dev.slotwise.Code;
import dev.slotwise.Gap;
import dev.slotwise.Layout;
import dev.slotwise.Magic;
import dev.slotwise.Slot;
import dev.slotwise.Unsigned;
import java.util.Optional;

/** The start of a 64-bit, little-endian ELF file: {@code Elf64_Ehdr}. */
@Layout(size = 64, order = LITTLE_ENDIAN)
@Magic(offset = 0, text = "\177ELF")
@Magic(offset = 4, bytes = 2) // 64-bit
@Magic(offset = 5, bytes = 1) // little-endian
@Magic(offset = 6, bytes = 1) // the only version of these first 16 bytes
@Gap(offset = 9, size = 7)
@Unsigned
public interface ElfHeader {
  /** Whose extensions the file uses: 0 for none, 3 for GNU's, 9 for FreeBSD's. */
  @Slot(offset = 7, size = 1)
  int osAbi();

  /** Which version of those extensions it uses. */
  @Slot(offset = 8, size = 1)
  int abiVersion();

  /** What the file is for. */
  @Slot(offset = 16, size = 2)
  FileType type();

  /** The instruction set, or empty for one that {@link Machine} does not name. */
  @Slot(offset = 18, size = 2)
  Optional<Machine> machine();

  /** The version of ELF, which is 1. */
  @Slot(offset = 20, size = 4)
  long version();

  /** The address of the first instruction to run, or 0. */
  @Slot(offset = 24, size = 8)
  @Unsigned
  long entryPoint();

  /** Where the program headers start, in bytes from the start of the file, or 0. */
  @Slot(offset = 32, size = 8)
  @Unsigned
  long programHeadersOffset();

  /** Where the section headers start, in bytes from the start of the file, or 0. */
  @Slot(offset = 40, size = 8)
  @Unsigned
  long sectionHeadersOffset();

  /** Bits whose meaning depends on the machine. */
  @Slot(offset = 48, size = 4)
  long flags();

  /** The size of this header, in bytes. */
  @Slot(offset = 52, size = 2)
  int headerSize();

  /** The size of one program header, in bytes. */
  @Slot(offset = 54, size = 2)
  int programHeaderSize();

  /** How many program headers there are. */
  @Slot(offset = 56, size = 2)
  int programHeaderCount();

  /** The size of one section header, in bytes. */
  @Slot(offset = 58, size = 2)
  int sectionHeaderSize();

  /** How many section headers there are, or 0 if the first of them holds the count as its size. */
  @Slot(offset = 60, size = 2)
  int sectionHeaderCount();

  /** Which section holds the names, or 0xFFFF if the first section holds that index as its link. */
  @Slot(offset = 62, size = 2)
  int sectionNamesIndex();

  /** The kinds of ELF file. A range of codes lets one constant stand for a whole family. */
  enum FileType {
    @Code(0)
    NONE,
    @Code(1)
    RELOCATABLE,
    @Code(2)
    EXECUTABLE,
    @Code(3)
    SHARED_OBJECT,
    @Code(4)
    CORE_DUMP,
    @Code(value = 0xFE00, to = 0xFEFF)
    OS_SPECIFIC,
    @Code(value = 0xFF00, to = 0xFFFF)
    PROCESSOR_SPECIFIC
  }

  /** The common 64-bit instruction sets. */
  enum Machine {
    @Code(21)
    POWERPC_64,
    @Code(62)
    X86_64,
    @Code(183)
    AARCH64,
    @Code(243)
    RISC_V,
    @Code(258)
    LOONGARCH
  }
}
