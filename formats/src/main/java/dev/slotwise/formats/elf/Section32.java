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

/** A section header: {@code Elf32_Shdr}. */
@Layout(size = 40, bigEndianWhen = "bigEndian")
@Unsigned
public interface Section32 extends Section {
  /** The file that it is a section of. */
  @Given
  Elf32 elf();

  @Override
  @Slot(offset = 8, size = 4)
  Set<Flag> flags();

  @Override
  @Slot(offset = 12, size = 4)
  @Hex
  long address();

  @Override
  @Slot(offset = 16, size = 4)
  long offset();

  @Override
  @Slot(offset = 20, size = 4)
  long size();

  @Override
  @Slot(offset = 24, size = 4)
  long link();

  @Override
  @Slot(offset = 28, size = 4)
  long info();

  @Override
  @Slot(offset = 32, size = 4)
  long alignment();

  @Override
  @Slot(offset = 36, size = 4)
  long entrySize();

  @Override
  @Part(in = "data")
  @When("type == SYMTAB || type == DYNSYM")
  List<? extends Symbol32> symbols();
}
