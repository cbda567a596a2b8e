package dev.slotwise.formats.elf;

import dev.slotwise.Code;
import dev.slotwise.Derived;
import dev.slotwise.Gap;
import dev.slotwise.Layout;
import dev.slotwise.Magic;
import dev.slotwise.Part;
import dev.slotwise.Slot;
import dev.slotwise.Unsigned;
import dev.slotwise.When;
import java.util.Optional;

/**
 * A program, shared library, object file or core dump. These first bytes are the same for both
 * widths; the rest of the header, and all that it points to, is in {@link #elf32} or {@link
 * #elf64}.
 */
@Layout(size = 24, bigEndianWhen = "bigEndian")
@Magic(offset = 0, text = "\177ELF")
@Magic(offset = 6, bytes = 1) // the only version of the first 16 bytes
@Gap(offset = 9, size = 7)
@Unsigned
public interface Elf {
  /** The width of addresses and offsets: {@code EI_CLASS}. */
  @Slot(offset = 4, size = 1)
  Width width();

  /** The order of every number that follows: {@code EI_DATA}. */
  @Slot(offset = 5, size = 1)
  Endianness endianness();

  /** Whose extensions the file uses. */
  @Slot(offset = 7, size = 1)
  Optional<OsAbi> osAbi();

  /** Which version of those extensions it uses. */
  @Slot(offset = 8, size = 1)
  int abiVersion();

  /** What the file is for. */
  @Slot(offset = 16, size = 2)
  Optional<FileType> type();

  /** The instruction set. */
  @Slot(offset = 18, size = 2)
  Optional<Machine> machine();

  /** The version of ELF, which is 1. */
  @Slot(offset = 20, size = 4)
  long version();

  /** Whether numbers start with their highest byte. */
  @Derived("endianness == BIG")
  boolean bigEndian();

  /** The rest of a 32-bit file. */
  @Part
  @When("width == BITS_32")
  Optional<? extends Elf32> elf32();

  /** The rest of a 64-bit file. */
  @Part(after = "elf32")
  @When("width == BITS_64")
  Optional<? extends Elf64> elf64();

  /** Returns the rest of the file, whichever its width. */
  default Contents contents() {
    return width() == Width.BITS_32 ? elf32().orElseThrow() : elf64().orElseThrow();
  }

  /** The two classes of file. */
  enum Width {
    @Code(1)
    BITS_32,
    @Code(2)
    BITS_64
  }

  /** The two byte orders. */
  enum Endianness {
    @Code(1)
    LITTLE,
    @Code(2)
    BIG
  }

  /** The common sets of extensions. */
  enum OsAbi {
    @Code(0)
    SYSTEM_V,
    @Code(1)
    HP_UX,
    @Code(2)
    NETBSD,
    @Code(3)
    GNU,
    @Code(6)
    SOLARIS,
    @Code(9)
    FREEBSD,
    @Code(12)
    OPENBSD,
    @Code(255)
    STANDALONE
  }

  /** The kinds of ELF file. A range of codes lets one constant stand for a whole family. */
  enum FileType {
    @Code(0)
    NONE,
    @Code(1)
    RELOCATABLE,
    @Code(2)
    EXECUTABLE,
    /** A library, or a program that may be loaded at any address. */
    @Code(3)
    SHARED_OBJECT,
    @Code(4)
    CORE_DUMP,
    @Code(value = 0xFE00, to = 0xFEFF)
    OS_SPECIFIC,
    @Code(value = 0xFF00, to = 0xFFFF)
    PROCESSOR_SPECIFIC
  }

  /** The common instruction sets. */
  enum Machine {
    @Code(0)
    NONE,
    @Code(2)
    SPARC,
    @Code(3)
    I386,
    @Code(4)
    M68K,
    @Code(8)
    MIPS,
    @Code(20)
    POWERPC,
    @Code(21)
    POWERPC_64,
    @Code(22)
    S390,
    @Code(40)
    ARM,
    @Code(43)
    SPARC_V9,
    @Code(62)
    X86_64,
    @Code(83)
    AVR,
    @Code(183)
    AARCH64,
    @Code(243)
    RISC_V,
    @Code(247)
    BPF,
    @Code(258)
    LOONGARCH
  }
}
