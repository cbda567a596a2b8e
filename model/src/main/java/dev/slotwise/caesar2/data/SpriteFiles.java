package dev.slotwise.caesar2.data;

import dev.slotwise.caesar2.io.InputFile;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;

/** Lists the sprites of a {@code *.PL8} file. For their pixels, read a {@link SpriteSheet}. */
public final class SpriteFiles {
  /** The most bytes that are read: as far as the game's three bytes of an offset reach. */
  public static final int SIZE_LIMIT = 1 << 24;

  private static final int FORMAT = 2;

  private SpriteFiles() {}

  /**
   * Returns a file's records, in order.
   *
   * @throws IOException if the count, an offset or a rectangle's pixels do not fit the file; the
   *     message gives the path and the position
   */
  public static List<Sprite> list(Path file) throws IOException {
    byte[] bytes = InputFile.read(file, SIZE_LIMIT, "a PL8 file");
    List<Sprite> sprites = List.copyOf(sheetIn(file, bytes).sprites());
    int count = sprites.size();
    for (int i = 0; i < count; i++) {
      Optional<String> fault = faultOf(sprites.get(i), positionOf(count), bytes.length);
      if (fault.isPresent()) {
        throw at(
            file,
            positionOf(i) + SpriteOffsets.DATA_OFFSET_OFFSET,
            "the pixels of sprite " + i + " " + fault.get());
      }
    }
    return sprites;
  }

  /** Returns whether a file's first bytes have the format, and pixels just after the records. */
  static boolean matches(byte[] start) {
    if (start.length < positionOf(1)) {
      return false;
    }
    SpriteSheet sheet = SpriteSheetReader.wrap(start, 0);
    return sheet.format() == FORMAT
        && sheet.spriteCount() > 0
        && SpriteReader.wrap(start, positionOf(0)).dataOffset() == positionOf(sheet.spriteCount());
  }

  private static SpriteSheet sheetIn(Path file, byte[] bytes) throws IOException {
    if (bytes.length < SpriteSheetOffsets.SIZE) {
      throw at(
          file,
          bytes.length,
          "the file ends inside its header of " + SpriteSheetOffsets.SIZE + " bytes");
    }
    SpriteSheet sheet = SpriteSheetReader.wrap(bytes, 0);
    if (sheet.format() != FORMAT) {
      throw at(
          file,
          SpriteSheetOffsets.FORMAT_OFFSET,
          "the format is " + sheet.format() + ", but the game's PL8 files have " + FORMAT);
    }
    int count = sheet.spriteCount();
    if (count == 0) {
      throw at(file, SpriteSheetOffsets.SPRITE_COUNT_OFFSET, "the sprite count is 0");
    }
    if (positionOf(count) > bytes.length) {
      throw at(
          file,
          SpriteSheetOffsets.SPRITE_COUNT_OFFSET,
          "a sprite count of "
              + count
              + " needs "
              + positionOf(count)
              + " bytes, but the file has only "
              + bytes.length);
    }
    return sheet;
  }

  private static Optional<String> faultOf(Sprite sprite, int recordsEnd, int fileSize) {
    long start = sprite.dataOffset();
    if (start < recordsEnd) {
      return Optional.of("start at " + start + ", before the records end at " + recordsEnd);
    }
    long pixels = (long) sprite.width() * sprite.height();
    // Only a rectangle's length is known at every size; a diamond takes at least a byte.
    long end =
        start
            + (sprite.shape().equals(Optional.of(SpriteShape.RECTANGLE))
                ? pixels
                : Math.min(pixels, 1));
    if (end <= fileSize) {
      return Optional.empty();
    }
    return Optional.of(
        (start >= fileSize ? "start at " + start : "end at " + end)
            + ", but the file has only "
            + fileSize
            + " bytes");
  }

  private static int positionOf(int sprite) {
    return SpriteSheetOffsets.SIZE + sprite * SpriteOffsets.SIZE;
  }

  private static IOException at(Path file, int position, String fault) {
    return new IOException(file + ": at byte " + position + ": " + fault);
  }
}
