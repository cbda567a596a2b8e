package dev.slotwise.gallery.elf;

import static dev.slotwise.Endian.LITTLE_ENDIAN;

import dev.slotwise.Bits;
import dev.slotwise.Layout;
import dev.slotwise.Overlay;
import dev.slotwise.Slot;
import dev.slotwise.Unsigned;
import java.util.Optional;

/** One entry of the section table: {@code Elf64_Shdr}. */
@Layout(size = 64, order = LITTLE_ENDIAN)
@Unsigned
public interface SectionHeader {
  /** Where the name starts, in bytes from the start of the section that holds the names. */
  @Slot(offset = 0, size = 4)
  long nameOffset();

  /** What the section holds, or empty for a kind that {@link SectionType} does not name. */
  @Slot(offset = 4, size = 4)
  Optional<SectionType> type();

  /** Whether the program may write to it. */
  @Slot(offset = 8, size = 8)
  @Bits(0x1)
  boolean writable();

  /** Whether it takes up memory while the program runs. */
  @Slot(offset = 8, size = 8)
  @Bits(0x2)
  boolean allocated();

  /** Whether it holds instructions. */
  @Slot(offset = 8, size = 8)
  @Bits(0x4)
  boolean executable();

  /** All the flags as one number: the three above, and those that have no name here. */
  @Slot(offset = 8, size = 8)
  @Overlay
  @Unsigned
  long flags();

  /** Where it lies in memory, or 0. */
  @Slot(offset = 16, size = 8)
  @Unsigned
  long address();

  /** Where it lies, in bytes from the start of the file. */
  @Slot(offset = 24, size = 8)
  @Unsigned
  long offset();

  /** Its length in bytes. A {@link SectionType#NOBITS} section has none of them in the file. */
  @Slot(offset = 32, size = 8)
  @Unsigned
  long size();

  /** The index of a related section, such as the strings of a symbol table. */
  @Slot(offset = 40, size = 4)
  long link();

  /** A number whose meaning depends on the type. */
  @Slot(offset = 44, size = 4)
  long info();

  /** A power of two that divides the address, or 0. */
  @Slot(offset = 48, size = 8)
  @Unsigned
  long alignment();

  /** The size in bytes of one entry if the section is a table, or else 0. */
  @Slot(offset = 56, size = 8)
  @Unsigned
  long entrySize();
}
