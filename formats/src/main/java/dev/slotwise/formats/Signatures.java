package dev.slotwise.formats;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.util.List;

/**
 * Judges the first bytes of a file. Where a signature is short or could be text, the numbers after
 * it must make sense too. This uses no bindings, since loading them all would slow a short program.
 */
final class Signatures {
  /** One character for each byte. */
  private final String start;

  Signatures(byte[] start) {
    this.start = new String(start, 0, Math.min(start.length, Format.BYTES_TO_TELL), ISO_8859_1);
  }

  boolean match(Format format) {
    return switch (format) {
      case ELF -> has(0, "\177ELF") && has(4, "\1", "\2") && has(5, "\1\1", "\2\1");
      // The last is a module of the JDK, which is an archive after four bytes of its own.
      case ZIP -> has(0, "PK\3\4", "PK\5\6", "JM\1\0PK\3\4");
      case PNG -> has(0, "\211PNG\r\n\032\n");
      case WAV -> has(0, "RIFF") && has(8, "WAVE");
      case BMP -> isBmp();
      case TAR -> isTar();
      case GPT -> isBootSector() && (has(512, "EFI PART") || has(4096, "EFI PART"));
      case FAT -> isFat();
      case TRUETYPE -> isFont();
      case PCAP ->
          has(
              0,
              "\241\262\303\324\0\2",
              "\241\262\074\115\0\2",
              "\324\303\262\241\2\0",
              "\115\074\262\241\2\0");
      case SQLITE -> has(0, "SQLite format 3\0");
      // Two numbers follow, and no text has a NUL. Either may be the one that is damaged.
      case WAD ->
          has(0, "IWAD", "PWAD") && start.length() >= 12 && start.substring(4, 12).contains("\0");
    };
  }

  private boolean isBmp() {
    long headerSize = little(14, 4);
    long planes = little(headerSize == 12 ? 22 : 26, 2);
    return has(0, "BM")
        && List.of(12L, 40L, 52L, 56L, 64L, 108L, 124L).contains(headerSize)
        && planes == 1;
  }

  /**
   * The type of the first entry is not judged, nor its sum, so that a wrong one can be reported.
   */
  private boolean isTar() {
    return has(257, "ustar\00000", "ustar  \0") && has(100, "0", "1", " ") && has(107, "\0", " ");
  }

  private boolean isBootSector() {
    return has(510, "\125\252");
  }

  /**
   * FAT has no signature of its own. FAT32 has 0 for the root's entries and the table's sectors.
   */
  private boolean isFat() {
    return isBootSector()
        && has(0, "\353", "\351")
        && List.of(512L, 1024L, 2048L, 4096L).contains(little(11, 2))
        && Long.bitCount(little(13, 1)) == 1
        && little(14, 2) > 0
        && little(16, 1) > 0
        && little(17, 2) > 0
        && little(21, 1) >= 0xF0
        && little(22, 2) > 0;
  }

  /**
   * Many files start with 0, 1, 0, 0. A font goes on with a few tables, each with a tag in ASCII.
   */
  private boolean isFont() {
    long tables = little(5, 1);
    if (!has(0, "\0\1\0\0\0", "true\0", "OTTO\0")
        || tables < 1
        || start.length() < 12 + 16 * tables) {
      return false;
    }
    for (int i = 0; i < 4 * tables; i++) {
      char letter = start.charAt(12 + 16 * (i / 4) + i % 4);
      if (letter < ' ' || letter > '~') {
        return false;
      }
    }
    return true;
  }

  private boolean has(int offset, String... alternatives) {
    for (String bytes : alternatives) {
      if (start.startsWith(bytes, offset)) {
        return true;
      }
    }
    return false;
  }

  /** Returns a little-endian number, in which bytes past the end of the file count as zero. */
  private long little(int offset, int size) {
    long number = 0;
    for (int i = Math.min(offset + size, start.length()) - 1; i >= offset; i--) {
      number = number << Byte.SIZE | start.charAt(i);
    }
    return number;
  }
}
