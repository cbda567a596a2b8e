package dev.slotwise.caesar2.text;

import java.io.IOException;
import java.nio.file.Path;
import java.util.Arrays;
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
  private final int entryCount;
  private final StringPool pool;
  private final Map<Integer, Integer> owners;

  private TextFile(byte[] bytes, int entryCount, StringPool pool) {
    this.bytes = bytes;
    this.entryCount = entryCount;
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
    if (!hasMagic(bytes)) {
      throw TextFormatException.at(0, "the file does not start with Textfile, as C2.ENG does");
    }
    if (bytes.length < TextHeaderOffsets.SIZE) {
      throw TextFormatException.at(bytes.length, "the file ends inside its table of offsets");
    }
    int textStart = TextHeaderReader.wrap(bytes, 0).entries(1).textOffset();
    if (textStart < TextHeaderOffsets.SIZE
        || (textStart - positionOf(0)) % GroupEntryOffsets.SIZE != 0) {
      throw TextFormatException.at(
          positionOf(1),
          "group 0x1 starts at " + textStart + ", which is not the end of a table of offsets");
    }
    if (textStart >= BUFFER_SIZE && textStart < bytes.length) {
      throw TextFormatException.at(
          positionOf(1),
          "group 0x1 starts at %s, past the %s bytes that the game loads"
              .formatted(textStart, BUFFER_SIZE));
    }
    int entryCount = (textStart - positionOf(0)) / GroupEntryOffsets.SIZE;
    NavigableMap<Integer, Integer> offsets = new TreeMap<>();
    for (int group = 1; group < entryCount; group++) {
      int offset = GroupEntryReader.wrap(bytes, positionOf(group)).textOffset();
      if (offset < textStart || offset >= bytes.length) {
        throw TextFormatException.at(
            positionOf(group),
            nameOf(group)
                + " starts at "
                + offset
                + (offset < textStart
                    ? ", before the text does at " + textStart
                    : ", but the file has only " + bytes.length + " bytes"));
      }
      offsets.put(group, offset);
    }
    return new TextFile(bytes, entryCount, StringPool.parse(bytes, offsets, TextFile::nameOf));
  }

  /** Returns whether the file has the layout of 1995, which lacks the battle tips. */
  public boolean isEarlyLayout() {
    return entryCount > WELCOME_LETTER
        && Objects.equals(owners.get(LateAdditions.BATTLE_TIPS), owners.get(WELCOME_LETTER));
  }

  /** Returns the string that the game would pick to draw for a group and an index. */
  public Optional<String> lookUp(int group, int index) {
    int loaded = Math.min(bytes.length, BUFFER_SIZE);
    if (group < 1 || group >= entryCount || index < 0) {
      return Optional.empty();
    }
    int at = GroupEntryReader.wrap(bytes, positionOf(group)).textOffset();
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
    return entryCount;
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

  /** Holds for a file that is cut off within its header too, so that it can be told as such. */
  static boolean hasMagic(byte[] bytes) {
    return TextHeaderReader.matches(Arrays.copyOf(bytes, TextHeaderOffsets.SIZE), 0);
  }

  static int positionOf(int group) {
    return TextHeaderOffsets.ENTRIES_OFFSET + group * GroupEntryOffsets.SIZE;
  }

  private static String nameOf(int group) {
    return "group 0x" + Integer.toHexString(group);
  }
}
