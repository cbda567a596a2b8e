package dev.slotwise.inspect.find;

import dev.slotwise.schema.CharTable;
import dev.slotwise.schema.Pad;
import dev.slotwise.schema.QualifiedName;
import dev.slotwise.schema.Slot;
import dev.slotwise.schema.ValueType;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.function.Consumer;
import java.util.stream.IntStream;

/**
 * Text in an alphabet that nobody has named, with one byte to a character. Capitals, small letters
 * and digits are each taken to be a run in their usual order, so the distances between them are
 * known. Any other character may have any byte, but the same one throughout.
 */
final class AlphabetReading implements Reading {
  private static final QualifiedName NAME = QualifiedName.of("", "Letters");
  private static final List<String> RUNS =
      List.of("ABCDEFGHIJKLMNOPQRSTUVWXYZ", "abcdefghijklmnopqrstuvwxyz", "0123456789");
  private static final double COST = 2;

  /** With fewer bytes that must agree than this, it would match almost anywhere. */
  private static final int LEAST_CHECKS = 2;

  /** A character at a position of a file's text, which is so far into its run. */
  private record Letter(int file, int position, String run, int distance) {
    char character() {
      return run.charAt(distance);
    }
  }

  /** A letter whose byte follows from that of the first one of its run. */
  private record Check(Letter letter, Letter first) {}

  private final List<String> texts;
  private final List<Letter> letters = new ArrayList<>();
  private final Map<String, Letter> firsts = new LinkedHashMap<>();
  private final List<Check> checks = new ArrayList<>();
  private final int longest;
  private final Weight weight;

  private AlphabetReading(List<String> texts, double cost) {
    this.texts = texts;
    this.longest = texts.stream().mapToInt(String::length).max().orElseThrow();
    for (int file = 0; file < texts.size(); file++) {
      for (int position = 0; position < texts.get(file).length(); position++) {
        String character = texts.get(file).substring(position, position + 1);
        String run =
            RUNS.stream().filter(all -> all.contains(character)).findFirst().orElse(character);
        Letter letter = new Letter(file, position, run, run.indexOf(character));
        letters.add(letter);
        Letter first = firsts.putIfAbsent(run, letter);
        if (first != null) {
          checks.add(new Check(letter, first));
        }
      }
    }
    // Equal bytes are common, so the checks that need different ones end a vain try soonest.
    checks.sort(Comparator.comparing(check -> check.letter.distance == check.first.distance));
    this.weight = new Weight((double) Byte.SIZE * independentChecks(), cost + COST, 0);
  }

  static Optional<AlphabetReading> of(Wanted wanted, double cost) {
    boolean canBeListed =
        wanted.typed().stream()
            .flatMapToInt(String::codePoints)
            .allMatch(c -> c != '{' && c != CharTable.NONE && Character.isBmpCodePoint(c));
    return Optional.of(new AlphabetReading(wanted.typed(), cost))
        .filter(reading -> canBeListed && reading.independentChecks() >= LEAST_CHECKS)
        .filter(
            reading ->
                reading.checks.stream().anyMatch(c -> c.letter.distance != c.first.distance));
  }

  /** A letter tells nothing new if another file has it there, or if it goes on a row of itself. */
  private long independentChecks() {
    return letters.stream()
            .filter(
                letter ->
                    !texts
                        .get(letter.file)
                        .startsWith(
                            String.valueOf(letter.character()).repeat(2), letter.position - 2))
            .map(letter -> Map.entry(letter.position, letter.character()))
            .distinct()
            .count()
        - firsts.size();
  }

  @Override
  public boolean allowsKey(int unsignedByte) {
    return true;
  }

  @Override
  public Weight bestWeight() {
    return weight;
  }

  @Override
  public boolean holds(Window window, int key) {
    if (!window.has(key, longest)) {
      return false;
    }
    for (int i = 0; i < checks.size(); i++) {
      Check check = checks.get(i);
      if (startOfRun(window, key, check.letter) != startOfRun(window, key, check.first)) {
        return false;
      }
    }
    // Text that is plain ASCII has been found as that.
    return !letters.stream().allMatch(letter -> byteOf(window, key, letter) == letter.character())
        && tableAt(window, key).isPresent();
  }

  private static int byteOf(Window window, int key, Letter letter) {
    return window.get(letter.file, key + letter.position);
  }

  private static int startOfRun(Window window, int key, Letter letter) {
    return byteOf(window, key, letter) - letter.distance;
  }

  /** Returns the alphabet, unless its runs overlap or a shorter text has no end. */
  private Optional<CharTable> tableAt(Window window, int key) {
    char[] table = new char[CharTable.SIZE];
    Arrays.fill(table, CharTable.NONE);
    for (Letter first : firsts.values()) {
      int start = startOfRun(window, key, first);
      for (int code = start; code < start + first.run.length(); code++) {
        if (code < 0 || code >= table.length || table[code] != CharTable.NONE) {
          return Optional.empty();
        }
        table[code] = first.run.charAt(code - start);
      }
    }
    boolean areEquallyLong = texts.stream().allMatch(text -> text.length() == longest);
    int[] after =
        IntStream.range(0, texts.size())
            .filter(file -> areEquallyLong || texts.get(file).length() < longest)
            .filter(file -> window.has(key + texts.get(file).length(), 1))
            .map(file -> window.get(file, key + texts.get(file).length()))
            .distinct()
            .toArray();
    boolean hasEnd = after.length == 1 && table[after[0]] == CharTable.NONE;
    OptionalInt end = hasEnd ? OptionalInt.of(after[0]) : OptionalInt.empty();
    return hasEnd || areEquallyLong
        ? Optional.of(new CharTable(new String(table), end, Optional.of(NAME)))
        : Optional.empty();
  }

  @Override
  public void fit(Window window, int key, Consumer<Fit> fits) {
    CharTable table = tableAt(window, key).orElseThrow();
    List<Integer> sizes =
        TextSizes.of(
            longest,
            1,
            at -> table.end().isPresent() && isPadding(window, key, at, table.end().getAsInt()));
    ValueType type = new ValueType.TextType(NAME.toString(), Pad.NUL, Optional.of(table));
    double cost = table.end().isPresent() ? 0 : TextReading.OPEN_END;
    for (int size : sizes) {
      Slot slot = Slots.build(Slots.of(size, type));
      String words = "text " + Slots.shapeOf(slot) + " in an alphabet of its own";
      Weight here = weight.plusEncodingCost(cost).plusShapeCost(sizes.indexOf(size) / 2.0);
      fits.accept(new Fit(window.offsetOf(key), slot, words, here));
    }
  }

  /** The longest texts need their end first. After that, a slot is filled with it or with zeros. */
  private boolean isPadding(Window window, int key, int at, int end) {
    if (at > longest || !window.has(key + at, 1)) {
      return window.all(key + at, next -> next == end || next == 0);
    }
    return IntStream.range(0, texts.size())
        .allMatch(file -> texts.get(file).length() < longest || window.get(file, key + at) == end);
  }
}
