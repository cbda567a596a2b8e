package dev.slotwise.caesar2.text;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Objects;
import java.util.Optional;
import java.util.TreeMap;

/** {@code C2.ENG}: the game's menus, labels and messages, addressed by group and index. */
public final class TextFile implements GameText {
  /** The game loads this many bytes, and silently drops the rest. */
  public static final int BUFFER_SIZE = 40_000;

  private static final int WELCOME_LETTER = 0x77;

  private final byte[] bytes;
  private final List<Group> groups;
  private final StringPool pool;
  private final Map<Integer, Integer> owners;

  private TextFile(byte[] bytes, List<Group> groups, StringPool pool) {
    this.bytes = bytes;
    this.groups = groups;
    this.pool = pool;
    this.owners = pool.owners();
  }

  /** Reads a file. The message of any exception names it. */
  public static TextFile read(Path file) throws IOException {
    return Loader.read(file, TextFile::parse);
  }

  /** Parses a copy of some bytes. */
  public static TextFile parse(byte[] source) throws TextFormatException {
    byte[] bytes = Loader.copyOf(source);
    if (!TextLayoutReader.matches(bytes, 0)) {
      throw TextFormatException.at(0, "the file does not start with Textfile, as C2.ENG does");
    }
    if (bytes.length < positionOf(2)) {
      throw TextFormatException.at(bytes.length, "the file ends inside its table of offsets");
    }
    TextLayout layout = TextLayoutReader.wrap(bytes);
    int textStart = layout.textStart();
    requireEndOfTable(textStart, bytes.length);
    List<Group> groups = List.copyOf(layout.groups());
    NavigableMap<Integer, Integer> offsets = new TreeMap<>();
    for (Group group : groups.subList(1, groups.size())) {
      requireInText(group.number(), group.textOffset(), textStart, bytes.length);
      offsets.put(group.number(), group.textOffset());
    }
    return new TextFile(bytes, groups, StringPool.parse(bytes, offsets, TextFile::nameOf));
  }

  private static void requireEndOfTable(int textStart, int fileSize) throws TextFormatException {
    if (textStart < positionOf(2) || (textStart - positionOf(0)) % GroupEntryOffsets.SIZE != 0) {
      throw startsAt(1, textStart, "which is not the end of a table of offsets");
    }
    requireInText(1, textStart, textStart, fileSize);
    if (textStart >= BUFFER_SIZE) {
      throw startsAt(1, textStart, "past the " + BUFFER_SIZE + " bytes that the game loads");
    }
  }

  private static void requireInText(int group, int offset, int textStart, int fileSize)
      throws TextFormatException {
    if (offset < textStart) {
      throw startsAt(group, offset, "before the text does at " + textStart);
    }
    if (offset >= fileSize) {
      throw startsAt(group, offset, "but the file has only " + fileSize + " bytes");
    }
  }

  private static TextFormatException startsAt(int group, int offset, String fault) {
    return TextFormatException.at(
        positionOf(group), nameOf(group) + " starts at " + offset + ", " + fault);
  }

  /** Returns whether the file has the layout of 1995, which lacks the battle tips. */
  public boolean isEarlyLayout() {
    return groups.size() > WELCOME_LETTER
        && Objects.equals(owners.get(LateAdditions.BATTLE_TIPS), owners.get(WELCOME_LETTER));
  }

  /** Returns the string that the game would pick to draw for a group and an index. */
  public Optional<String> lookUp(int group, int index) {
    int loaded = Math.min(bytes.length, BUFFER_SIZE);
    if (group < 1 || group >= groups.size() || index < 0) {
      return Optional.empty();
    }
    int at = groups.get(group).textOffset();
    // Nothing stops the game at the end of a group, and a NUL after a control byte does not count.
    for (int passed = 0; passed < index && at < loaded; at++) {
      if (bytes[at] == 0 && (bytes[at - 1] == 0 || !GameFont.isSkipped(bytes[at - 1]))) {
        passed++;
      }
    }
    while (at < loaded && GameFont.isSkipped(bytes[at])) {
      at++;
    }
    return GameFont.decodeUpToNul(bytes, at, loaded);
  }

  @Override
  public Optional<String> lookUp(TextKey key) {
    return key.kind() == kind() ? lookUp(key.block(), key.index()) : Optional.empty();
  }

  @Override
  public TextKey.Kind kind() {
    return TextKey.Kind.GROUP;
  }

  @Override
  public int blockCount() {
    return groups.size();
  }

  @Override
  public List<String> strings(int group) {
    return pool.strings(group);
  }

  /**
   * In the early layout the battle tips share the welcome letter's text. They have lower numbers,
   * but the letter still counts as its owner.
   */
  @Override
  public int ownerOf(int group) {
    int lowest = owners.getOrDefault(group, group);
    return lowest == LateAdditions.BATTLE_TIPS && isEarlyLayout() ? WELCOME_LETTER : lowest;
  }

  @Override
  public TextEditor edit() {
    return new TextEditor(this, pool);
  }

  @Override
  public byte[] toByteArray() {
    return bytes.clone();
  }

  static int positionOf(int group) {
    return TextLayoutOffsets.SIZE + group * GroupEntryOffsets.SIZE;
  }

  private static String nameOf(int group) {
    return "group 0x" + Integer.toHexString(group);
  }
}
