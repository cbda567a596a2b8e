package dev.slotwise.gallery.sqlite;

/**
 * The size of a database page.
 *
 * @param stored the size in bytes, except that 1 stands for 65,536, which two bytes cannot hold
 */
public record PageSize(int stored) {
  private static final int SMALLEST = 512;
  private static final int LARGEST = 65_536;

  /** Returns the page size for a power of two from 512 to 65,536. */
  public static PageSize ofBytes(int bytes) {
    if (bytes < SMALLEST || bytes > LARGEST || Integer.bitCount(bytes) != 1) {
      throw new IllegalArgumentException(
          "a page size is a power of two from 512 to 65536, not " + bytes);
    }
    return new PageSize(bytes == LARGEST ? 1 : bytes);
  }

  /** Returns the size in bytes. */
  public int bytes() {
    return stored == 1 ? LARGEST : stored;
  }
}
