package dev.slotwise.convert.imports.c;

/**
 * Where a declaration stands in the source, in bytes.
 *
 * @param includer the file that includes its file
 */
record Extent(String file, String includer, int begin, int end) {
  boolean contains(Extent other) {
    return file.equals(other.file) && begin <= other.begin && other.begin <= end;
  }
}
