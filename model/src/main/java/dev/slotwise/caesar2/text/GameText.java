package dev.slotwise.caesar2.text;

import dev.slotwise.caesar2.io.AtomicFile;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;

/**
 * One of the game's two text files: blocks of strings, called groups in one and pages in the other.
 * It is immutable, and holds every byte that was read.
 *
 * <pre>{@code
 * TextFile text = TextFile.read(Path.of("C2.ENG"));
 * text.edit().set(TextKey.group(1, 0), "Acta").finish().writeTo(Path.of("C2.NEW"));
 * }</pre>
 */
public sealed interface GameText permits TextFile, HelpFile {
  /** The most bytes that are read: twice what 2,000 full help pages take. */
  int SIZE_LIMIT = 8 << 20;

  /** The most bytes in one group or page. The game loads no more than 40,000 at a time. */
  int BLOCK_LIMIT = 1 << 16;

  /** The most strings in a file, empty ones too. The game has use for 4,000 at most. */
  int STRING_LIMIT = 1 << 16;

  /** Reads either file, told by its magic. */
  static GameText read(Path file) throws IOException {
    return Loader.read(file, GameText::parse);
  }

  /** Parses either file, told by its magic. */
  static GameText parse(byte[] bytes) throws TextFormatException {
    if (HelpLayoutReader.matches(bytes, 0)) {
      return HelpFile.parse(bytes);
    }
    if (TextLayoutReader.matches(bytes, 0)) {
      return TextFile.parse(bytes);
    }
    throw TextFormatException.at(
        0, "the file starts with neither Textfile, as C2.ENG does, nor Helpfile, as HELP.ENG does");
  }

  /** Returns the kind of this file's keys. */
  TextKey.Kind kind();

  /**
   * Returns the number of entries in the table. Entry 0 has no text, so the last block is one less.
   */
  int blockCount();

  /**
   * Returns a block's strings as they are stored, empty ones too; none, if there is no such block.
   */
  List<String> strings(int block);

  /** Returns the block under whose number a block's text is known: the lowest that shares it. */
  int ownerOf(int block);

  /**
   * Returns the string that the game would pick to draw, quirks included. It is empty where the
   * game would read past what it has loaded.
   */
  Optional<String> lookUp(TextKey key);

  /** Returns a way to make a changed copy. */
  Editor<? extends GameText> edit();

  /** Returns a copy of the file's bytes. */
  byte[] toByteArray();

  /** Returns the string that is stored under a key. */
  default Optional<String> stored(TextKey key) {
    List<String> strings = key.kind() == kind() ? strings(key.block()) : List.of();
    return key.index() >= 0 && key.index() < strings.size()
        ? Optional.of(strings.get(key.index()))
        : Optional.empty();
  }

  /** Returns what a player would read: {@link #lookUp} through the game's font and markup. */
  default Optional<String> drawn(TextKey key) {
    return lookUp(key).map(text -> key.isBody() ? HelpMarkup.drawn(text) : GameFont.drawn(text));
  }

  /** Returns the blocks that own text, in order; those that share another's are left out. */
  default List<Integer> owners() {
    return IntStream.range(1, blockCount())
        .filter(block -> ownerOf(block) == block && !strings(block).isEmpty())
        .boxed()
        .toList();
  }

  /**
   * Creates or replaces a file with these bytes, whole or not at all.
   *
   * @throws IOException if the file holds anything but text of this kind, or cannot be written
   */
  default void writeTo(Path file) throws IOException {
    byte[] bytes = toByteArray();
    AtomicFile.write(file, bytes, existing -> Loader.requireSameMagic(existing, bytes));
  }
}
