package dev.slotwise.formats.elf;

import dev.slotwise.Hex;
import dev.slotwise.Layout;
import dev.slotwise.Slot;
import dev.slotwise.Unsigned;
import java.util.Set;

/** A program header: {@code Elf32_Phdr}. */
@Layout(size = 32, bigEndianWhen = "bigEndian")
@Unsigned
public interface Segment32 extends Segment {
  @Override
  @Slot(offset = 4, size = 4)
  long offset();

  @Override
  @Slot(offset = 8, size = 4)
  @Hex
  long virtualAddress();

  @Override
  @Slot(offset = 12, size = 4)
  @Hex
  long physicalAddress();

  @Override
  @Slot(offset = 16, size = 4)
  long sizeInFile();

  @Override
  @Slot(offset = 20, size = 4)
  long sizeInMemory();

  @Override
  @Slot(offset = 24, size = 4)
  Set<Permission> flags();

  @Override
  @Slot(offset = 28, size = 4)
  long alignment();
}
