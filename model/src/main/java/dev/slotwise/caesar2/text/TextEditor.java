package dev.slotwise.caesar2.text;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;

/** Changes {@code C2.ENG}, within the 40,000 bytes that the game loads. */
public final class TextEditor extends Editor<TextFile> {
  private record Growth(TextKey key, int bytes) {}

  TextEditor(TextFile original, StringPool pool) {
    super(original, pool);
  }

  @Override
  public TextFile finish() {
    int oldSize = original.toByteArray().length;
    List<Growth> growths = growths();
    long size = oldSize + growths.stream().mapToLong(Growth::bytes).sum();
    if (size > TextFile.BUFFER_SIZE && size > oldSize) {
      Growth most = Collections.max(growths, Comparator.comparingInt(Growth::bytes));
      throw new RefusedTextException(
          most.key
              + ": the file would have "
              + size
              + " bytes, "
              + (size - TextFile.BUFFER_SIZE)
              + " more than the "
              + TextFile.BUFFER_SIZE
              + " that the game loads; this string grows most, by "
              + most.bytes);
    }
    return assemble(
        (file, group, offset) ->
            GroupEntryWriter.wrap(file, TextFile.positionOf(group)).setTextOffset(offset),
        TextFile::parse);
  }

  private List<Growth> growths() {
    List<Growth> growths = new ArrayList<>();
    for (int group : original.owners()) {
      List<String> before = original.strings(group);
      List<String> after = strings(group);
      for (int i = 0; i < Math.max(before.size(), after.size()); i++) {
        int growth = sizeOf(after, i) - sizeOf(before, i);
        if (growth != 0) {
          growths.add(new Growth(TextKey.group(group, i), growth));
        }
      }
    }
    return growths;
  }

  private static int sizeOf(List<String> strings, int index) {
    return index < strings.size() ? strings.get(index).length() + 1 : 0;
  }
}
