package dev.slotwise.formats.elf;

import dev.slotwise.Derived;
import dev.slotwise.Given;
import java.util.List;

/** What {@link Elf32} and {@link Elf64} have in common, for code that reads either. */
public interface Contents {
  /** Whether numbers start with their highest byte. */
  @Given
  boolean bigEndian();

  /** The address of the first instruction to run, or 0. */
  long entryPoint();

  /** Bits whose meaning depends on the machine. */
  long flags();

  /** How many segments there are. */
  @Derived("has(extendedSegmentCount) ? extendedSegmentCount : programHeaderCount")
  long segmentCount();

  /** How many sections there are. */
  @Derived("has(extendedSectionCount) ? extendedSectionCount : sectionHeaderCount")
  long sectionCount();

  /** Which section holds the names of the sections, or 0 for none. */
  @Derived("has(extendedNamesIndex) ? extendedNamesIndex : sectionNamesIndex")
  long namesSection();

  /** The program headers: what a loader puts into memory. */
  List<? extends Segment> segments();

  /** The section headers: what a linker works with. */
  List<? extends Section> sections();
}
