package dev.slotwise.caesar2.text;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Objects;
import java.util.Optional;
import java.util.TreeMap;
import java.util.stream.Stream;

/** {@code HELP.ENG}: the help and tutorial pages, addressed by page and slot. */
public final class HelpFile implements GameText {
  /** The game reads this many bytes of a page: title, body and both NULs. */
  public static final int PAGE_SIZE = 2_000;

  /** The game has room for this many links on a page, and does not check. */
  public static final int MOST_LINKS = 20;

  /** The game shows this many strings of a page: the title and the body. */
  public static final int SLOTS = 2;

  private final byte[] bytes;
  private final List<Page> pages;
  private final StringPool pool;
  private final Map<Integer, Integer> owners;

  private HelpFile(byte[] bytes, List<Page> pages, StringPool pool) {
    this.bytes = bytes;
    this.pages = pages;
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
    if (!HelpLayoutReader.matches(bytes, 0)) {
      throw TextFormatException.at(0, "the file does not start with Helpfile, as HELP.ENG does");
    }
    List<Page> pages = pagesIn(bytes);
    NavigableMap<Integer, Integer> offsets = new TreeMap<>();
    pages.stream()
        .skip(1)
        .filter(page -> page.textOffset() != 0)
        .forEach(page -> offsets.put(page.number(), (int) page.textOffset()));
    return new HelpFile(bytes, pages, StringPool.parse(bytes, offsets, number -> "page " + number));
  }

  private static List<Page> pagesIn(byte[] bytes) throws TextFormatException {
    List<Page> pages = new ArrayList<>();
    try {
      for (Page page : HelpLayoutReader.wrap(bytes).pages()) {
        requireInText(page, bytes.length);
        pages.add(page);
      }
    } catch (IllegalStateException cutOff) {
      throw TextFormatException.at(
          bytes.length,
          "the file ends before the record of page " + Math.max(1, pages.size()) + " does");
    }
    return pages;
  }

  private static void requireInText(Page page, int fileSize) throws TextFormatException {
    long offset = page.textOffset();
    if (page.number() > 0
        && offset != 0
        && (offset < positionOf(page.number() + 1) || offset >= fileSize)) {
      throw TextFormatException.at(
          positionOf(page.number()),
          "page %s starts at %s, %s"
              .formatted(
                  page.number(),
                  offset,
                  offset < fileSize
                      ? "among the records"
                      : "but the file has only " + fileSize + " bytes"));
    }
  }

  /** Returns a page's record, with its pictures and speech. */
  public HelpPage record(int page) {
    return HelpPageReader.wrap(bytes, positionOf(Objects.checkIndex(page, pages.size())));
  }

  /**
   * Returns the title (slot 0) or the body (slot 1) as the game finds it. A page of one string
   * takes whatever follows as its body.
   */
  public Optional<String> lookUp(int page, int slot) {
    if (strings(page).isEmpty() || slot < 0 || slot >= SLOTS) {
      return Optional.empty();
    }
    Page found = pages.get(page);
    List<String> read =
        Stream.of(found.title(), found.body()).limit(slot + 1L).flatMap(Optional::stream).toList();
    return slot < read.size() && sizeOf(read) <= PAGE_SIZE
        ? Optional.of(read.get(slot))
        : Optional.empty();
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
    return pages.size();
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
    return HelpLayoutOffsets.SIZE + page * HelpPageOffsets.SIZE;
  }

  /** Returns how many of the bytes that the game reads a page takes. */
  static int sizeOf(List<String> strings) {
    return strings.stream().limit(SLOTS).mapToInt(text -> text.length() + 1).sum();
  }

  static int linksIn(List<String> strings) {
    return strings.size() > 1 ? HelpMarkup.linkCount(strings.get(1)) : 0;
  }
}
