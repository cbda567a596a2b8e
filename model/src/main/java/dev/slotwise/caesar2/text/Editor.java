package dev.slotwise.caesar2.text;

import java.util.ArrayList;
import java.util.List;
import java.util.NavigableMap;
import java.util.Objects;
import java.util.TreeMap;

/**
 * Gathers changes for a copy of a file. They move the offsets after them, and nothing else. The
 * game's limits are enforced on what is changed: a fault that a file has already may stay.
 *
 * <p>Groups or pages that share their text go on sharing it, so a change to one is a change to all.
 *
 * @param <T> the kind of file
 */
public abstract sealed class Editor<T extends GameText> permits TextEditor, HelpEditor {
  final T original;
  final byte[] head;
  final List<List<String>> blocks = new ArrayList<>();
  final NavigableMap<Integer, Integer> blockOf;
  private final byte[] tail;

  Editor(T original, StringPool pool) {
    this.original = original;
    this.head = pool.head().clone();
    this.blockOf = new TreeMap<>(pool.blockOf());
    this.tail = pool.tail();
    pool.blocks().forEach(block -> blocks.add(new ArrayList<>(block)));
  }

  /**
   * Replaces a stored string.
   *
   * @throws RefusedTextException if there is none under that key, or the text brings in a character
   *     that the code page or the font lacks; the message names the key
   */
  public Editor<T> set(TextKey key, String text) {
    return set(key, text, "");
  }

  /**
   * As {@link #set(TextKey, String)}, and lets in the {@code tolerated} characters, drawn or not.
   */
  public Editor<T> set(TextKey key, String text, String tolerated) {
    List<String> strings = key.kind() == original.kind() ? strings(key.block()) : List.of();
    if (key.index() < 0 || key.index() >= strings.size()) {
      throw new RefusedTextException(key + ": the file has no such string");
    }
    checkCharacters(key, text, tolerated + strings.get(key.index()));
    strings.set(key.index(), text);
    return this;
  }

  /** Replaces all the strings of a group or page that has text, with one or more. */
  public Editor<T> setAll(int block, List<String> texts) {
    TextKey first = new TextKey(original.kind(), block, 0);
    List<String> strings = strings(block);
    if (strings.isEmpty() || texts.isEmpty()) {
      throw new RefusedTextException(
          first
              + (texts.isEmpty()
                  ? ": at least this string must stay"
                  : ": the file has no such string"));
    }
    String tolerated = GameFont.lackingIn(first, String.join("", strings));
    for (int i = 0; i < texts.size(); i++) {
      checkCharacters(first.withIndex(i), texts.get(i), tolerated);
    }
    blocks.set(Objects.requireNonNull(blockOf.get(block)), new ArrayList<>(texts));
    return this;
  }

  /**
   * Returns the changed file.
   *
   * @throws RefusedTextException if the changes take it past a limit of the game; each line of the
   *     message names a string
   */
  public abstract T finish();

  final List<String> strings(int block) {
    Integer place = blockOf.get(block);
    return place == null ? List.of() : blocks.get(place);
  }

  final T assemble(StringPool.Table table, Loader.Parser<T> parser) {
    try {
      return parser.parse(new StringPool(head, blocks, blockOf, tail).toFile(table));
    } catch (TextFormatException tooLarge) {
      throw new RefusedTextException(String.valueOf(tooLarge.getMessage()));
    }
  }

  private static void checkCharacters(TextKey key, String text, String tolerated) {
    for (int c : GameFont.lackingIn(key, text).codePoints().toArray()) {
      if (!GameFont.canStore(c) || tolerated.indexOf(c) < 0) {
        throw new RefusedTextException(key + ": " + GameFont.refusalOf(c));
      }
    }
  }
}
