package dev.slotwise.formats.elf;

import dev.slotwise.Bits;
import dev.slotwise.Given;
import dev.slotwise.Hex;
import dev.slotwise.Layout;
import dev.slotwise.Slot;
import dev.slotwise.Unsigned;
import java.util.Optional;

/** An entry of a symbol table: {@code Elf64_Sym}. */
@Layout(size = 24, bigEndianWhen = "bigEndian")
@Unsigned
public interface Symbol64 extends Symbol {
  /** The section that it is an entry of. */
  @Given
  Section64 table();

  @Override
  @Slot(offset = 4, size = 1)
  @Bits(0x0F)
  Optional<Type> type();

  @Override
  @Slot(offset = 4, size = 1)
  @Bits(0xF0)
  Optional<Binding> binding();

  @Override
  @Slot(offset = 5, size = 1)
  @Bits(0x03)
  Visibility visibility();

  @Override
  @Slot(offset = 6, size = 2)
  int sectionIndex();

  @Override
  @Slot(offset = 8, size = 8)
  @Unsigned
  @Hex
  long value();

  @Override
  @Slot(offset = 16, size = 8)
  @Unsigned
  long size();
}
