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

/** The rest of {@code Elf32_Ehdr}, from byte 24 on, and the tables that it points to. */
@Layout(size = 28, bigEndianWhen = "bigEndian")
@Unsigned
public interface Elf32 extends Contents {
  @Override
  @Slot(offset = 0, size = 4)
  @Hex
  long entryPoint();

  /** Where the program headers start in the file, or 0. */
  @Slot(offset = 4, size = 4)
  long programHeadersOffset();

  /** Where the section headers start in the file, or 0. */
  @Slot(offset = 8, size = 4)
  long sectionHeadersOffset();

  @Override
  @Slot(offset = 12, size = 4)
  @Hex
  long flags();

  /** The bytes of the whole header. */
  @Slot(offset = 16, size = 2)
  int headerSize();

  /** The bytes of one program header. */
  @Slot(offset = 18, size = 2)
  int programHeaderSize();

  /** How many program headers there are, or 0xFFFF if too many for this slot. */
  @Slot(offset = 20, size = 2)
  int programHeaderCount();

  /** The bytes of one section header. */
  @Slot(offset = 22, size = 2)
  int sectionHeaderSize();

  /** How many section headers there are, or 0 if too many for this slot. */
  @Slot(offset = 24, size = 2)
  int sectionHeaderCount();

  /** Which section holds the names, or 0xFFFF if the index is too large for this slot. */
  @Slot(offset = 26, size = 2)
  int sectionNamesIndex();

  /** A large count of sections, which stands in the first section header as its size. */
  @Part(at = "sectionHeadersOffset + 20", size = "4")
  @Overlay
  @When("sectionHeaderCount == 0 && sectionHeadersOffset != 0")
  OptionalLong extendedSectionCount();

  /** A large index of the names, which stands there as its link. */
  @Part(at = "sectionHeadersOffset + 24", size = "4")
  @Overlay
  @When("sectionNamesIndex == 0xFFFF")
  OptionalLong extendedNamesIndex();

  /** A large count of segments, which stands there as its info. */
  @Part(at = "sectionHeadersOffset + 28", size = "4")
  @Overlay
  @When("programHeaderCount == 0xFFFF")
  OptionalLong extendedSegmentCount();

  @Override
  @Part(at = "programHeadersOffset", count = "segmentCount", each = "programHeaderSize")
  List<? extends Segment32> segments();

  @Override
  @Part(at = "sectionHeadersOffset", count = "sectionCount", each = "sectionHeaderSize")
  List<? extends Section32> sections();
}
