package dev.slotwise.caesar2.save;

import static java.util.stream.Collectors.joining;

import dev.slotwise.caesar2.save.FactTables.Field;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import java.util.stream.Stream;

/**
 * One reading of a number, as the tables describe it.
 *
 * @param path the fields that lead from the save to the number, the number's own field last
 */
record ExpectedValue(
    List<Field> path, String name, long mask, boolean signed, Optional<String> codeSet) {
  /** The values outside which the game crashes, each of which starts at 0. */
  private static final Map<String, Integer> SAFE_MAX =
      Map.of("zoom_level", 2, "free_message_ptr", 15, "show_message_ptr", 15);

  /** Draws a number that the setter must take. */
  long anyAllowed(Random random) {
    return SAFE_MAX.containsKey(name)
        ? random.nextLong(SAFE_MAX.get(name) + 1L)
        : random.nextLong(min(), max() + 1);
  }

  Field field() {
    return path.get(path.size() - 1);
  }

  boolean isBoolean() {
    return width() == 1 || name.equals("exists");
  }

  int width() {
    return Long.bitCount(mask);
  }

  long min() {
    return signed && !isBoolean() ? -(1L << (width() - 1)) : 0;
  }

  long max() {
    return isBoolean() ? 1 : min() + (1L << width()) - 1;
  }

  /** This value in the last element of every array on the way to it. */
  Place last() {
    return Place.of(this, count -> count - 1);
  }

  Place anywhere(Random random) {
    return Place.of(this, random::nextInt);
  }

  @Override
  public String toString() {
    Stream<String> parents = path.stream().limit(path.size() - 1L).map(Field::name);
    return Stream.concat(parents, Stream.of(name)).collect(joining("."));
  }
}
