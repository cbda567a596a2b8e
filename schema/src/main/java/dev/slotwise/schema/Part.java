package dev.slotwise.schema;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.stream.Stream;

/**
 * Where a value lies outside the head of its layout. Expressions are kept as they were written;
 * {@code PartTerms} turns them into terms.
 *
 * @param at its start, counted from that of the file or of {@code in}
 * @param in the path of what it is a second reading of
 * @param after the name of the part of the tail that it follows
 * @param before the bytes before which it ends; empty for none
 * @param each the bytes of one element
 * @param with values for the held layout's givens, each as {@code name = expression}
 * @param isFile whether each layout that it holds is a file of its own
 */
public record Part(
    boolean isList,
    Optional<String> at,
    Optional<String> in,
    Optional<String> after,
    Optional<String> size,
    Optional<String> count,
    Optional<String> until,
    List<Integer> before,
    Optional<String> each,
    List<String> with,
    boolean isFile) {

  public Part {
    before = List.copyOf(before);
    with = List.copyOf(with);
  }

  /** Starts a part that holds one value. */
  public static PartBuilder single() {
    return new PartBuilder(false);
  }

  /** Starts a part that holds a list. */
  public static PartBuilder list() {
    return new PartBuilder(true);
  }

  public boolean isInTail() {
    return at.isEmpty() && in.isEmpty();
  }

  /** Returns whether it is a list that goes on until its room is full. */
  public boolean fillsRoom() {
    return isList && count.isEmpty() && until.isEmpty() && before.isEmpty();
  }

  /** Returns the bytes of one value, where {@code size} or {@code each} is a plain number. */
  public OptionalInt constantSize() {
    try {
      return (isList ? each : size)
          .stream().map(String::strip).mapToInt(Integer::decode).findFirst();
    } catch (NumberFormatException computed) {
      return OptionalInt.empty();
    }
  }

  /** Returns its expressions, with those of {@code with} whole. */
  public List<String> expressions() {
    return Stream.concat(
            Stream.of(at, in, size, count, until, each).flatMap(Optional::stream), with.stream())
        .toList();
  }

  /**
   * Sorts parts so that output never depends on a compiler's order of members: the tail along its
   * chain, then the pointers by name, and then the second readings by name.
   */
  static List<Slot> inOrder(List<Slot> parts) {
    List<Slot> left = new ArrayList<>(parts);
    left.sort(
        Comparator.<Slot>comparingInt(
                slot -> slot.part().isInTail() ? 0 : slot.part().in.isEmpty() ? 1 : 2)
            .thenComparing(Slot::name));
    List<Slot> sorted = new ArrayList<>();
    for (Optional<Slot> next = following(Optional.empty(), left);
        next.isPresent();
        next = following(next.map(Slot::name), left)) {
      sorted.add(next.get());
      left.remove(next.get());
    }
    sorted.addAll(left);
    return List.copyOf(sorted);
  }

  private static Optional<Slot> following(Optional<String> name, List<Slot> parts) {
    return parts.stream()
        .filter(slot -> slot.part().isInTail() && slot.part().after.equals(name))
        .findFirst();
  }
}
