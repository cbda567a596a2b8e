package dev.slotwise.formats.elf;

import dev.slotwise.Code;
import dev.slotwise.Given;
import dev.slotwise.Hex;
import dev.slotwise.Part;
import dev.slotwise.Slot;
import dev.slotwise.Text;
import dev.slotwise.Unsigned;
import dev.slotwise.When;
import java.nio.ByteBuffer;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/** A section header of either width. */
public interface Section {
  /** Whether numbers start with their highest byte. */
  @Given
  boolean bigEndian();

  /** Where the name starts, within the section that holds the names. */
  @Slot(offset = 0, size = 4)
  @Unsigned
  long nameOffset();

  /** What the section holds. */
  @Slot(offset = 4, size = 4)
  @Hex
  Optional<Type> type();

  /** How it is linked and loaded. */
  Set<Flag> flags();

  /** Where it lies in memory, or 0. */
  long address();

  /** Where it lies, in bytes from the start of the file. */
  long offset();

  /** Its length in bytes. A {@link Type#NOBITS} section has none of them in the file. */
  long size();

  /** The index of a related section, such as the names of a symbol table. */
  long link();

  /** A number whose meaning depends on the type. */
  long info();

  /** A power of two that divides the address, or 0. */
  long alignment();

  /** The bytes of one entry if the section is a table, or else 0. */
  long entrySize();

  /** Its name, such as {@code .text}, unless the file names no section. */
  @Part(in = "elf.sections[elf.namesSection].data", at = "nameOffset")
  @When("elf.namesSection != 0")
  @Text(charset = "UTF-8")
  Optional<String> name();

  /** Its bytes, if it has any in the file. */
  @Part(at = "offset", size = "size")
  @When("type != NULL && type != NOBITS")
  Optional<ByteBuffer> data();

  /** The entries of a symbol table. */
  List<? extends Symbol> symbols();

  /** The section of each symbol in the table {@link #link}, where the symbol itself says 0xFFFF. */
  @Part(in = "data", each = "4")
  @When("type == SYMTAB_SHNDX")
  @Unsigned
  List<Long> symbolSections();

  /** The kinds of section, under the names that {@code readelf} prints. */
  enum Type {
    @Code(0)
    NULL,
    @Code(1)
    PROGBITS,
    @Code(2)
    SYMTAB,
    @Code(3)
    STRTAB,
    @Code(4)
    RELA,
    @Code(5)
    HASH,
    @Code(6)
    DYNAMIC,
    @Code(7)
    NOTE,
    @Code(8)
    NOBITS,
    @Code(9)
    REL,
    @Code(11)
    DYNSYM,
    @Code(14)
    INIT_ARRAY,
    @Code(15)
    FINI_ARRAY,
    @Code(16)
    PREINIT_ARRAY,
    @Code(17)
    GROUP,
    @Code(18)
    SYMTAB_SHNDX,
    @Code(19)
    RELR,
    @Code(0x6FFF_FFF5)
    GNU_ATTRIBUTES,
    @Code(0x6FFF_FFF6)
    GNU_HASH,
    @Code(0x6FFF_FFFD)
    VERDEF,
    @Code(0x6FFF_FFFE)
    VERNEED,
    @Code(0x6FFF_FFFF)
    VERSYM
  }

  /** The flags that mean the same on every machine: {@code SHF_WRITE} and so on. */
  enum Flag {
    @Code(0x1)
    WRITE,
    @Code(0x2)
    ALLOC,
    @Code(0x4)
    EXEC,
    @Code(0x10)
    MERGE,
    @Code(0x20)
    STRINGS,
    @Code(0x40)
    INFO_LINK,
    @Code(0x80)
    LINK_ORDER,
    @Code(0x100)
    OS_NONCONFORMING,
    @Code(0x200)
    GROUP,
    @Code(0x400)
    TLS,
    @Code(0x800)
    COMPRESSED
  }
}
