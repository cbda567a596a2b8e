package example.elf;

import static dev.slotwise.Endian.LITTLE_ENDIAN;

import dev.slotwise.Gap;
import dev.slotwise.Layout;
import dev.slotwise.Magic;
import dev.slotwise.Slot;
import dev.slotwise.Unsigned;
import java.util.Optional;

/** The start of a 64-bit, little-endian ELF file: {@code Elf64_Ehdr}. */
@Layout(size = 64, order = LITTLE_ENDIAN)
@Magic(offset = 0, bytes = 0x7F)
@Magic(offset = 1, text = "ELF")
@Magic(
    offset = 4,
    bytes = {2, 1}) // 64-bit, little-endian
@Gap(offset = 8, size = 8)
@Unsigned
public interface Elf64Header {
  @Slot(offset = 6, size = 1)
  int identificationVersion();

  @Slot(offset = 7, size = 1)
  int osAbi();

  @Slot(offset = 16, size = 2)
  FileType type();

  @Slot(offset = 18, size = 2)
  Optional<Machine> machine();

  @Slot(offset = 20, size = 4)
  long version();

  @Slot(offset = 24, size = 8)
  @Unsigned
  long entryPoint();

  @Slot(offset = 32, size = 8)
  @Unsigned
  long programHeadersOffset();

  @Slot(offset = 40, size = 8)
  @Unsigned
  long sectionHeadersOffset();

  @Slot(offset = 48, size = 4)
  long flags();

  @Slot(offset = 52, size = 2)
  int headerSize();

  @Slot(offset = 54, size = 2)
  int programHeaderSize();

  @Slot(offset = 56, size = 2)
  int programHeaderCount();

  @Slot(offset = 58, size = 2)
  int sectionHeaderSize();

  @Slot(offset = 60, size = 2)
  int sectionHeaderCount();

  @Slot(offset = 62, size = 2)
  int sectionNamesIndex();
}
