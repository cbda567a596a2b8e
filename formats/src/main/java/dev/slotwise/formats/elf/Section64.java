package dev.slotwise.formats.elf;

import dev.slotwise.Given;
import dev.slotwise.Hex;
import dev.slotwise.Layout;
import dev.slotwise.Part;
import dev.slotwise.Slot;
import dev.slotwise.Unsigned;
import dev.slotwise.When;
import java.util.List;
import java.util.Set;

/** A section header: {@code Elf64_Shdr}. */
@Layout(size = 64, bigEndianWhen = "bigEndian")
@Unsigned
public interface Section64 extends Section {
  /** The file that it is a section of. */
  @Given
  Elf64 elf();

  @Override
  @Slot(offset = 8, size = 8)
  Set<Flag> flags();

  @Override
  @Slot(offset = 16, size = 8)
  @Unsigned
  @Hex
  long address();

  @Override
  @Slot(offset = 24, size = 8)
  @Unsigned
  long offset();

  @Override
  @Slot(offset = 32, size = 8)
  @Unsigned
  long size();

  @Override
  @Slot(offset = 40, size = 4)
  long link();

  @Override
  @Slot(offset = 44, size = 4)
  long info();

  @Override
  @Slot(offset = 48, size = 8)
  @Unsigned
  long alignment();

  @Override
  @Slot(offset = 56, size = 8)
  @Unsigned
  long entrySize();

  @Override
  @Part(in = "data")
  @When("type == SYMTAB || type == DYNSYM")
  List<? extends Symbol64> symbols();
}
