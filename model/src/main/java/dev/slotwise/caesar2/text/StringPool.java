package dev.slotwise.caesar2.text;

import java.io.ByteArrayOutputStream;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Objects;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.IntFunction;

/**
 * The text of either file, with the bytes around it.
 *
 * @param head all before the text: magic, table and any padding
 * @param blocks runs of NUL-terminated strings, in file order
 * @param blockOf for each group or page, its place in {@code blocks}
 * @param tail control bytes after the last NUL, such as an editor's line end or a DOS end mark
 */
@SuppressWarnings("ArrayRecordComponent") // Never changed, compared or given out.
record StringPool(
    byte[] head, List<List<String>> blocks, NavigableMap<Integer, Integer> blockOf, byte[] tail) {
  /** Writes the offset of a group's or page's text into a file's table. */
  interface Table {
    void point(byte[] file, int number, int offset);
  }

  /**
   * Cuts a file at its offsets, each known to lie inside it.
   *
   * @param names gives the name of a group or page, for messages
   */
  static StringPool parse(
      byte[] bytes, NavigableMap<Integer, Integer> offsets, IntFunction<String> names)
      throws TextFormatException {
    NavigableMap<Integer, Integer> firstUser = new TreeMap<>();
    offsets.forEach((number, offset) -> firstUser.putIfAbsent(offset, number));
    int textEnd = bytes.length;
    while (!firstUser.isEmpty()
        && textEnd > firstUser.lastKey()
        && bytes[textEnd - 1] != 0
        && GameFont.isSkipped(bytes[textEnd - 1])) {
      textEnd--;
    }
    List<List<String>> blocks = new ArrayList<>();
    Map<Integer, Integer> blockAt = new HashMap<>();
    int strings = 0;
    for (Map.Entry<Integer, Integer> user : firstUser.entrySet()) {
      int start = user.getKey();
      int end = Objects.requireNonNullElse(firstUser.higherKey(start), textEnd);
      String name = "the text of " + names.apply(user.getValue());
      List<String> block = cut(bytes, start, end, name, end == textEnd);
      strings += block.size();
      if (strings > GameText.STRING_LIMIT) {
        throw TextFormatException.at(
            start,
            name + " takes the file past the limit of " + GameText.STRING_LIMIT + " strings");
      }
      blockAt.put(start, blocks.size());
      blocks.add(block);
    }
    NavigableMap<Integer, Integer> blockOf = new TreeMap<>();
    offsets.forEach((number, offset) -> blockOf.put(number, blockAt.get(offset)));
    return new StringPool(
        Arrays.copyOf(bytes, firstUser.isEmpty() ? bytes.length : firstUser.firstKey()),
        blocks,
        blockOf,
        Arrays.copyOfRange(bytes, textEnd, bytes.length));
  }

  private static List<String> cut(byte[] bytes, int start, int end, String name, boolean isLast)
      throws TextFormatException {
    if (end == start || bytes[end - 1] != 0) {
      throw TextFormatException.at(
          end,
          "%s, from byte %s, does not end in a NUL%s"
              .formatted(name, start, isLast ? "; the file may be cut off" : ""));
    }
    if (end - start > GameText.BLOCK_LIMIT) {
      throw TextFormatException.at(
          start, name + " has " + (end - start) + " bytes; the limit is " + GameText.BLOCK_LIMIT);
    }
    return List.of(GameFont.decode(bytes, start, end - 1).split("\0", -1));
  }

  List<String> strings(int number) {
    Integer block = blockOf.get(number);
    return block == null ? List.of() : blocks.get(block);
  }

  /** Returns, for each group or page with text, the lowest that has the same text. */
  Map<Integer, Integer> owners() {
    Map<Integer, Integer> lowest = new HashMap<>();
    Map<Integer, Integer> owners = new HashMap<>();
    blockOf.forEach(
        (number, block) -> owners.put(number, lowest.computeIfAbsent(block, unused -> number)));
    return owners;
  }

  /** Lays the blocks that are in use end to end, and points the table at them. */
  byte[] toFile(Table table) throws TextFormatException {
    Set<Integer> inUse = new HashSet<>(blockOf.values());
    ByteArrayOutputStream out = new ByteArrayOutputStream();
    out.writeBytes(head);
    int[] starts = new int[blocks.size()];
    for (int block = 0; block < blocks.size(); block++) {
      if (inUse.contains(block)) {
        starts[block] = out.size();
        out.writeBytes(GameFont.encode(String.join("\0", blocks.get(block)) + "\0"));
      }
      // Many copies of one page could fill the memory before the whole was measured.
      if (out.size() > GameText.SIZE_LIMIT) {
        throw new TextFormatException(
            "the file would pass the limit of " + GameText.SIZE_LIMIT + " bytes");
      }
    }
    out.writeBytes(tail);
    byte[] file = out.toByteArray();
    blockOf.forEach((number, block) -> table.point(file, number, starts[block]));
    return file;
  }
}
