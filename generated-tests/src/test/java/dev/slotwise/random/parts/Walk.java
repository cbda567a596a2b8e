package dev.slotwise.random.parts;

import dev.slotwise.random.FileError;
import java.util.AbstractList;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/**
 * The oracle for a list or an array: all its elements, up to the break if there is one.
 *
 * @param taken the bytes of those elements
 */
record Walk(List<Item> items, int taken, boolean isBroken) {
  /** One element in so many is the last of a drawn list with {@code before}. */
  private static final int ODDS_OF_AN_END = 3;

  static Walk of(Opened owner, Member list) {
    List<Item> items = new ArrayList<>();
    Optional<Integer> taken =
        FileError.attempt(() -> owner.has(list) ? walk(owner, list, items) : 0);
    return new Walk(items, taken.orElse(0), taken.isEmpty());
  }

  static Item elementOf(List<Item> items, long index) {
    FileError.unless(0 <= index && index < items.size());
    return items.get((int) index);
  }

  int size() {
    FileError.unless(!isBroken);
    return items.size();
  }

  int byteSize() {
    FileError.unless(!isBroken);
    return taken;
  }

  private static int walk(Opened owner, Member list, List<Item> items) {
    Room around = owner.surroundings(list);
    long size = owner.valueOf(list.size, list).orElse((long) around.size());
    Room room = around.first(Math.min(size, around.size()));
    Optional<Long> count = owner.valueOf(list.count, list);
    long most = list.cell().packed() ? Integer.MAX_VALUE : owner.file().size();
    FileError.unless(count.stream().allMatch(stated -> 0 <= stated && stated <= most));
    int taken =
        list.cell().packed()
            ? packed(owner, list, room, count, items)
            : whole(owner, list, room, count, items);
    FileError.unless(size <= around.size());
    return taken;
  }

  private static int packed(
      Opened owner, Member list, Room room, Optional<Long> count, List<Item> items) {
    int fitting = room.size() * Byte.SIZE / list.cell().width();
    while (items.size() < Math.min(fitting, count.orElse(Long.MAX_VALUE))) {
      items.add(new Item(owner, list, room, true, prefixOf(items)));
    }
    int taken = list.cell().bytesFor(items.size());
    FileError.unless(count.map(stated -> stated <= fitting).orElse(taken == room.size()));
    return taken;
  }

  private static int whole(
      Opened owner, Member list, Room room, Optional<Long> count, List<Item> items) {
    Optional<Long> each =
        list.isList ? owner.valueOf(list.each, list) : Optional.of((long) list.cell().size());
    FileError.unless(each.orElse(0L) >= 0);
    Room left = room;
    for (boolean wasLast = false; !wasLast && goesOn(owner, list, left, count, items.size()); ) {
      owner.image().spend();
      Item item =
          new Item(
              owner, list, each.map(left::first).orElse(left), each.isPresent(), prefixOf(items));
      int step = item.extent().size();
      FileError.unless(list.held.stream().allMatch(held -> held.size <= step));
      FileError.unless(step > 0 || count.isPresent());
      if (list.held.isPresent() && (list.until.isPresent() || list.readsOwnElements)) {
        item.open();
      }
      wasLast =
          list.until
              .filter(until -> until.holdsIn(Setting.of(owner, list).lookingAt(item)))
              .isPresent();
      items.add(item);
      left = left.skip(step);
    }
    return left.start() - room.start();
  }

  private static boolean goesOn(
      Opened owner, Member list, Room left, Optional<Long> count, int index) {
    if (count.isPresent() || list.until.isPresent()) {
      return index < count.orElse(Long.MAX_VALUE);
    }
    return left.size() > 0
        && (list.before.isEmpty() || !owner.image().stands(list.before, left, ODDS_OF_AN_END));
  }

  /** Returns the elements so far, in a list that does not grow with them and copies nothing. */
  private static List<Item> prefixOf(List<Item> items) {
    int size = items.size();
    return new AbstractList<>() {
      @Override
      public Item get(int index) {
        return items.get(index);
      }

      @Override
      public int size() {
        return size;
      }
    };
  }
}
