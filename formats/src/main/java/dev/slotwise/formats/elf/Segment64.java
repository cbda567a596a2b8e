package dev.slotwise.formats.elf;

import dev.slotwise.Hex;
import dev.slotwise.Layout;
import dev.slotwise.Slot;
import dev.slotwise.Unsigned;
import java.util.Set;

/** A program header: {@code Elf64_Phdr}. */
@Layout(size = 56, bigEndianWhen = "bigEndian")
public interface Segment64 extends Segment {
  @Override
  @Slot(offset = 4, size = 4)
  Set<Permission> flags();

  @Override
  @Slot(offset = 8, size = 8)
  @Unsigned
  long offset();

  @Override
  @Slot(offset = 16, size = 8)
  @Unsigned
  @Hex
  long virtualAddress();

  @Override
  @Slot(offset = 24, size = 8)
  @Unsigned
  @Hex
  long physicalAddress();

  @Override
  @Slot(offset = 32, size = 8)
  @Unsigned
  long sizeInFile();

  @Override
  @Slot(offset = 40, size = 8)
  @Unsigned
  long sizeInMemory();

  @Override
  @Slot(offset = 48, size = 8)
  @Unsigned
  long alignment();
}
