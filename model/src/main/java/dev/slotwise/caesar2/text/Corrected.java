package dev.slotwise.caesar2.text;

import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.IntStream;

/**
 * A file after corrections.
 *
 * @param reasons why each string was changed, under the key that it has now
 */
public record Corrected(GameText file, Map<TextKey, List<String>> reasons) {
  /** Returns a file as it is, with no corrections. */
  public static Corrected not(GameText file) {
    return new Corrected(file, Map.of());
  }

  /** Applies the corrections of every defect that {@link Defects#find} finds. */
  public static Corrected fully(GameText file) {
    return apply(
        file,
        Defects.find(file).stream().flatMap(defect -> defect.corrections().stream()).toList());
  }

  /**
   * Applies corrections in order, all or none.
   *
   * @throws RefusedTextException if the file does not hold what one of them expects, or the result
   *     would pass a limit of the game
   */
  public static Corrected apply(GameText file, List<Correction> corrections) {
    Map<Integer, List<String>> blocks = new TreeMap<>();
    Map<Integer, List<Set<String>>> reasonsByBlock = new HashMap<>();
    for (Correction correction : corrections) {
      TextKey key = correction.key();
      List<String> strings =
          blocks.computeIfAbsent(
              file.ownerOf(key.block()), block -> new ArrayList<>(file.strings(block)));
      int stored = key.kind() == file.kind() ? strings.size() : 0;
      if (stored != correction.expectedStrings()) {
        throw refusal(
            correction,
            correction.expectedStrings() + " strings there, but the file has " + stored);
      }
      if (key.index() < 0 || key.index() > stored - correction.repair().width()) {
        throw refusal(correction, correction.repair().expectation());
      }
      int end = key.index() + correction.repair().width();
      List<Set<String>> reasons =
          reasonsByBlock.computeIfAbsent(
              file.ownerOf(key.block()),
              block -> new ArrayList<>(Collections.nCopies(strings.size(), Set.of())));
      List<String> mended =
          correction
              .repair()
              .apply(strings.subList(key.index(), end))
              .orElseThrow(() -> refusal(correction, correction.repair().expectation()));
      Set<String> why = new LinkedHashSet<>();
      reasons.subList(key.index(), end).forEach(why::addAll);
      why.add(correction.reason());
      splice(strings, key.index(), end, mended);
      splice(reasons, key.index(), end, Collections.nCopies(mended.size(), why));
    }
    Editor<? extends GameText> editor = file.edit();
    blocks.forEach(editor::setAll);
    return new Corrected(editor.finish(), byKey(file.kind(), reasonsByBlock));
  }

  private static Map<TextKey, List<String>> byKey(
      TextKey.Kind kind, Map<Integer, List<Set<String>>> reasonsByBlock) {
    Map<TextKey, List<String>> byKey = new TreeMap<>();
    reasonsByBlock.forEach(
        (block, reasons) ->
            IntStream.range(0, reasons.size())
                .filter(index -> !reasons.get(index).isEmpty())
                .forEach(
                    index ->
                        byKey.put(
                            new TextKey(kind, block, index), List.copyOf(reasons.get(index)))));
    return Collections.unmodifiableMap(byKey);
  }

  private static <T> void splice(List<T> list, int start, int end, List<T> replacement) {
    if (replacement.size() == end - start) {
      Collections.copy(list.subList(start, end), replacement);
    } else {
      list.subList(start, end).clear();
      list.addAll(start, replacement);
    }
  }

  private static RefusedTextException refusal(Correction correction, String expectation) {
    return new RefusedTextException(correction.key() + ": the correction expects " + expectation);
  }
}
