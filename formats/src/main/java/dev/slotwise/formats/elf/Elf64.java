package dev.slotwise.formats.elf;

import dev.slotwise.Hex;
import dev.slotwise.Layout;
import dev.slotwise.Overlay;
import dev.slotwise.Part;
import dev.slotwise.Slot;
import dev.slotwise.Unsigned;
import dev.slotwise.When;
import java.util.List;
import java.util.OptionalLong;

/** The rest of {@code Elf64_Ehdr}, from byte 24 on, and the tables that it points to. */
@Layout(size = 40, bigEndianWhen = "bigEndian")
@Unsigned
public interface Elf64 extends Contents {
  @Override
  @Slot(offset = 0, size = 8)
  @Unsigned
  @Hex
  long entryPoint();

  /** Where the program headers start in the file, or 0. */
  @Slot(offset = 8, size = 8)
  @Unsigned
  long programHeadersOffset();

  /** Where the section headers start in the file, or 0. */
  @Slot(offset = 16, size = 8)
  @Unsigned
  long sectionHeadersOffset();

  @Override
  @Slot(offset = 24, size = 4)
  @Hex
  long flags();

  /** The bytes of the whole header. */
  @Slot(offset = 28, size = 2)
  int headerSize();

  /** The bytes of one program header. */
  @Slot(offset = 30, size = 2)
  int programHeaderSize();

  /** How many program headers there are, or 0xFFFF if too many for this slot. */
  @Slot(offset = 32, size = 2)
  int programHeaderCount();

  /** The bytes of one section header. */
  @Slot(offset = 34, size = 2)
  int sectionHeaderSize();

  /** How many section headers there are, or 0 if too many for this slot. */
  @Slot(offset = 36, size = 2)
  int sectionHeaderCount();

  /** Which section holds the names, or 0xFFFF if the index is too large for this slot. */
  @Slot(offset = 38, size = 2)
  int sectionNamesIndex();

  /** A large count of sections, which stands in the first section header as its size. */
  @Part(at = "sectionHeadersOffset + 32", size = "8")
  @Overlay
  @When("sectionHeaderCount == 0 && sectionHeadersOffset != 0")
  OptionalLong extendedSectionCount();

  /** A large index of the names, which stands there as its link. */
  @Part(at = "sectionHeadersOffset + 40", size = "4")
  @Overlay
  @When("sectionNamesIndex == 0xFFFF")
  OptionalLong extendedNamesIndex();

  /** A large count of segments, which stands there as its info. */
  @Part(at = "sectionHeadersOffset + 44", size = "4")
  @Overlay
  @When("programHeaderCount == 0xFFFF")
  OptionalLong extendedSegmentCount();

  @Override
  @Part(at = "programHeadersOffset", count = "segmentCount", each = "programHeaderSize")
  List<? extends Segment64> segments();

  @Override
  @Part(at = "sectionHeadersOffset", count = "sectionCount", each = "sectionHeaderSize")
  List<? extends Section64> sections();
}
