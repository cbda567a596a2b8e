package dev.slotwise.caesar2.text;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Objects;
import java.util.Optional;
import java.util.TreeMap;

/** {@code HELP.ENG}: the help and tutorial pages, addressed by page and slot. */
public final class HelpFile implements GameText {
  /** The game reads this many bytes of a page: title, body and both NULs. */
  public static final int PAGE_SIZE = 2_000;

  /** The game has room for this many links on a page, and does not check. */
  public static final int MOST_LINKS = 20;

  /** The game shows this many strings of a page: the title and the body. */
  public static final int SLOTS = 2;

  private static final int MOST_RECORDS = 2_000;

  private final byte[] bytes;
  private final int recordCount;
  private final StringPool pool;
  private final Map<Integer, Integer> owners;

  private HelpFile(byte[] bytes, int recordCount, StringPool pool) {
    this.bytes = bytes;
    this.recordCount = recordCount;
    this.pool = pool;
    this.owners = pool.owners();
  }

  /** Reads a file. The message of any exception names it. */
  public static HelpFile read(Path file) throws IOException {
    return Loader.read(file, HelpFile::parse);
  }

  /** Parses a copy of some bytes. */
  public static HelpFile parse(byte[] source) throws TextFormatException {
    byte[] bytes = Loader.copyOf(source);
    if (!HelpHeaderReader.matches(bytes, 0)) {
      throw TextFormatException.at(0, "the file does not start with Helpfile, as HELP.ENG does");
    }
    NavigableMap<Integer, Integer> offsets = new TreeMap<>();
    // The count is not stored. The records end where text begins, whichever page's that is.
    long textStart = Long.MAX_VALUE;
    int page = 1;
    for (; page < MOST_RECORDS && positionOf(page + 1) <= textStart; page++) {
      if (positionOf(page + 1) > bytes.length) {
        throw TextFormatException.at(
            bytes.length, "the file ends before the record of page " + page + " does");
      }
      long offset = HelpPageReader.wrap(bytes, positionOf(page)).textOffset();
      if (offset != 0 && (offset < positionOf(page + 1) || offset >= bytes.length)) {
        throw TextFormatException.at(
            positionOf(page),
            "page "
                + page
                + " starts at "
                + offset
                + (offset < bytes.length
                    ? ", among the records"
                    : ", but the file has only " + bytes.length + " bytes"));
      }
      if (offset != 0) {
        offsets.put(page, (int) offset);
        textStart = Math.min(textStart, offset);
      }
    }
    return new HelpFile(bytes, page, StringPool.parse(bytes, offsets, number -> "page " + number));
  }

  /** Returns a page's record, with its pictures and speech. */
  public HelpPage record(int page) {
    return HelpPageReader.wrap(bytes, positionOf(Objects.checkIndex(page, recordCount)));
  }

  /**
   * Returns the title (slot 0) or the body (slot 1) as the game finds it. A page of one string
   * takes whatever follows as its body.
   */
  public Optional<String> lookUp(int page, int slot) {
    if (strings(page).isEmpty() || slot < 0 || slot >= SLOTS) {
      return Optional.empty();
    }
    int start = (int) record(page).textOffset();
    int end = Math.min(start + PAGE_SIZE, bytes.length);
    Optional<String> title = GameFont.decodeUpToNul(bytes, start, end);
    return slot == 0
        ? title
        : title.flatMap(text -> GameFont.decodeUpToNul(bytes, start + text.length() + 1, end));
  }

  @Override
  public Optional<String> lookUp(TextKey key) {
    return key.kind() == kind() ? lookUp(key.block(), key.index()) : Optional.empty();
  }

  @Override
  public TextKey.Kind kind() {
    return TextKey.Kind.PAGE;
  }

  @Override
  public int blockCount() {
    return recordCount;
  }

  @Override
  public List<String> strings(int page) {
    return pool.strings(page);
  }

  /**
   * Returns a page's strings without the blank ones at its end. The title is kept even if it is
   * blank.
   */
  public List<String> meaningfulStrings(int page) {
    List<String> strings = strings(page);
    int count = strings.size();
    while (count > 1 && strings.get(count - 1).chars().allMatch(c -> c == ' ')) {
      count--;
    }
    return strings.subList(0, count);
  }

  @Override
  public int ownerOf(int page) {
    return owners.getOrDefault(page, page);
  }

  @Override
  public HelpEditor edit() {
    return new HelpEditor(this, pool);
  }

  @Override
  public byte[] toByteArray() {
    return bytes.clone();
  }

  static int positionOf(int page) {
    return HelpHeaderOffsets.SIZE + page * HelpPageOffsets.SIZE;
  }

  /** Returns how many of the bytes that the game reads a page takes. */
  static int sizeOf(List<String> strings) {
    return strings.stream().limit(SLOTS).mapToInt(text -> text.length() + 1).sum();
  }

  static int linksIn(List<String> strings) {
    return strings.size() > 1 ? HelpMarkup.linkCount(strings.get(1)) : 0;
  }
}
