package dev.slotwise.gallery.elf;

import static java.lang.Math.toIntExact;
import static java.nio.charset.StandardCharsets.UTF_8;

import java.nio.ByteBuffer;
import java.util.List;

/** Follows the offsets of an ELF file: from the header to the sections, and on to their names. */
public final class ElfFile {
  private static final int INDEX_IN_FIRST_SECTION = 0xFFFF;

  /** A section's header, with its name looked up. */
  public record Section(String name, SectionHeaderReader header) {}

  private ElfFile() {}

  /**
   * Lists the sections of a whole file, which may be mapped into memory.
   *
   * @throws IllegalArgumentException if it is not a 64-bit, little-endian ELF file
   * @throws IndexOutOfBoundsException if the file is cut short
   * @throws ArithmeticException if an offset lies past 2 GiB, where no buffer reaches
   */
  public static List<Section> sections(ByteBuffer file) {
    ElfHeader header = ElfHeaderReader.wrap(file, 0);
    if (header.sectionHeadersOffset() == 0) {
      return List.of();
    }
    int start = toIntExact(header.sectionHeadersOffset());

    // Numbers too large for the header's two bytes overflow into the first section.
    SectionHeader first = SectionHeaderReader.wrap(file, start);
    long count = header.sectionHeaderCount() == 0 ? first.size() : header.sectionHeaderCount();
    long namesIndex =
        header.sectionNamesIndex() == INDEX_IN_FIRST_SECTION
            ? first.link()
            : header.sectionNamesIndex();

    List<? extends SectionHeaderReader> table =
        SectionHeaderReader.list(file, start, toIntExact(count));
    if (namesIndex == 0) {
      return table.stream().map(entry -> new Section("", entry)).toList();
    }
    SectionHeader namesHeader = table.get(toIntExact(namesIndex));
    ByteBuffer names = file.slice(toIntExact(namesHeader.offset()), toIntExact(namesHeader.size()));
    return table.stream()
        .map(entry -> new Section(stringAt(names, toIntExact(entry.nameOffset())), entry))
        .toList();
  }

  private static String stringAt(ByteBuffer strings, int start) {
    int end = start;
    while (strings.get(end) != 0) {
      end++;
    }
    return UTF_8.decode(strings.slice(start, end - start)).toString();
  }
}
