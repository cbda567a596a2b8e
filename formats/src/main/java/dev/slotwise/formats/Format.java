package dev.slotwise.formats;

import dev.slotwise.formats.bmp.Bmp;
import dev.slotwise.formats.elf.Elf;
import dev.slotwise.formats.fat.Fat;
import dev.slotwise.formats.gpt.Gpt;
import dev.slotwise.formats.pcap.Pcap;
import dev.slotwise.formats.png.Png;
import dev.slotwise.formats.sqlite.Sqlite;
import dev.slotwise.formats.tar.Tar;
import dev.slotwise.formats.truetype.TrueType;
import dev.slotwise.formats.wad.Wad;
import dev.slotwise.formats.wav.Wav;
import dev.slotwise.formats.zip.Zip;
import java.util.Optional;

/** The formats of this library, and the way to tell which one a file has. */
public enum Format {
  ELF("an ELF file"),
  ZIP("a ZIP archive"),
  PNG("a PNG picture"),
  WAV("a WAV sound"),
  BMP("a BMP picture"),
  TAR("a tar archive"),
  GPT("a disk with a GUID partition table"),
  FAT("a FAT12 or FAT16 volume"),
  TRUETYPE("a TrueType or OpenType font"),
  PCAP("a pcap capture"),
  SQLITE("an SQLite database"),
  WAD("a Doom WAD");

  /** How much of a file {@link #of} needs. The furthest signature is GPT's, with large sectors. */
  public static final int BYTES_TO_TELL = 4096 + 8;

  private final String description;

  Format(String description) {
    this.description = description;
  }

  /**
   * Returns the format whose signature a file has. It may still be damaged further on.
   *
   * @param start the first {@link #BYTES_TO_TELL} bytes of the file, or all of a shorter one
   */
  public static Optional<Format> of(byte[] start) {
    Signatures signatures = new Signatures(start);
    // A tar archive starts with a member's name, which may look like any other signature.
    if (signatures.match(TAR)) {
      return Optional.of(TAR);
    }
    for (Format format : values()) {
      if (signatures.match(format)) {
        return Optional.of(format);
      }
    }
    return Optional.empty();
  }

  /** Returns the layout of a whole file. No other format's classes are loaded for it. */
  public Class<?> layout() {
    return switch (this) {
      case ELF -> Elf.class;
      case ZIP -> Zip.class;
      case PNG -> Png.class;
      case WAV -> Wav.class;
      case BMP -> Bmp.class;
      case TAR -> Tar.class;
      case GPT -> Gpt.class;
      case FAT -> Fat.class;
      case TRUETYPE -> TrueType.class;
      case PCAP -> Pcap.class;
      case SQLITE -> Sqlite.class;
      case WAD -> Wad.class;
    };
  }

  /** Returns what such a file is, to stand in a sentence: "a PNG picture". */
  public String description() {
    return description;
  }
}
