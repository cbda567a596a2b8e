package dev.slotwise.formats.samples;

import dev.slotwise.formats.Format;
import java.nio.ByteOrder;
import java.nio.file.Path;
import java.util.List;

/** A few small files of each format, as different from each other as the tools can make them. */
public final class Samples {
  private Samples() {}

  /** Makes them in a folder. */
  public static List<Path> of(Format format, Path folder) throws Exception {
    return switch (format) {
      case ELF ->
          List.of(
              Programs.object(folder),
              Programs.program32(folder),
              Programs.wrapped(folder, "elf32-big"),
              Programs.wrapped(folder, "elf64-big"));
      case ZIP ->
          List.of(
              Archives.zip(folder, "-0"),
              Archives.zip(folder, "-fz"),
              Archives.zip(folder, "-fd0"),
              Archives.jar(folder));
      case PNG ->
          List.of(
              Pictures.png(folder, Pictures.colours()), Pictures.png(folder, Pictures.indexed(4)));
      case WAV ->
          List.of(
              Sounds.tone(folder, "signed", 24),
              Sounds.tone(folder, "float", 32),
              Sounds.withLists(folder));
      case BMP ->
          List.of(
              Pictures.bmp(folder, Pictures.colours(), "BI_RGB"),
              Pictures.bmp(folder, Pictures.indexed(1), "BI_RGB"),
              Pictures.bmp(folder, Pictures.indexed(4), "BI_RLE4"),
              Pictures.bmpVersion(folder, 12),
              Pictures.bmpVersion(folder, 124));
      case TAR ->
          List.of(
              Archives.tar(folder, "ustar"),
              Archives.tar(folder, "gnu"),
              Archives.tar(folder, "pax"));
      case GPT -> List.of(Disks.partitioned(folder));
      case FAT -> List.of(Disks.formatted(folder, 12, 64));
      case TRUETYPE -> List.of(Fonts.subset(folder));
      case PCAP ->
          List.of(
              Captures.byHand(folder, ByteOrder.BIG_ENDIAN, true),
              Captures.byHand(folder, ByteOrder.LITTLE_ENDIAN, false));
      case SQLITE -> List.of(Databases.small(folder));
      case WAD -> List.of(Wads.patch(folder));
    };
  }
}
