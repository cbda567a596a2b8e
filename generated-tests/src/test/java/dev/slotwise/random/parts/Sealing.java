package dev.slotwise.random.parts;

import dev.slotwise.random.FileError;
import java.math.BigInteger;
import java.util.Arrays;
import java.util.BitSet;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.BiConsumer;
import java.util.function.BiPredicate;
import java.util.stream.IntStream;

/** The oracle for the checksums of a whole file. */
final class Sealing {
  private static final int MOST_ROUNDS = 64;

  /** The file after {@code seal()}, or nothing if that must throw. */
  final Optional<byte[]> sealed;

  /**
   * Whether a checksum lies over bytes that decide the file's shape. What comes of that depends on
   * when they are read, which the language leaves open.
   */
  final boolean movesParts;

  final BitSet written = new BitSet();
  final BitSet steering;

  Sealing(Shape root, byte[] before) {
    Image image = new Image(before.clone());
    sealed = FileError.attempt(() -> seal(Opened.root(image, root)));
    steering = image.steering;
    movesParts = written.intersects(steering);
  }

  static boolean matches(Opened view, Member checksum) {
    return FileError.attempt(() -> Arrays.equals(corrected(view, checksum), view.image().bytes))
        .orElse(false);
  }

  /** Returns whether a writer may write this file. */
  static boolean allMatch(Opened root) {
    return holdsForAll(root, Sealing::matches);
  }

  /** Returns whether every checksum can be found and worked out. */
  static boolean allAreComputable(Opened root) {
    return holdsForAll(
        root, (view, checksum) -> FileError.attempt(() -> corrected(view, checksum)).isPresent());
  }

  private static boolean holdsForAll(Opened root, BiPredicate<Opened, Member> test) {
    return FileError.attempt(
            () -> {
              round(root, (view, checksum) -> FileError.unless(test.test(view, checksum)));
              return true;
            })
        .orElse(false);
  }

  /** Returns the offsets at which two files of one length differ. */
  static BitSet differences(byte[] one, byte[] other) {
    BitSet offsets = new BitSet();
    IntStream.range(0, one.length).filter(i -> one[i] != other[i]).forEach(offsets::set);
    return offsets;
  }

  private byte[] seal(Opened root) {
    byte[] bytes = root.image().bytes;
    for (int round = 1; round <= MOST_ROUNDS; round++) {
      BitSet changed = new BitSet();
      round(
          root,
          (view, checksum) -> {
            byte[] after = corrected(view, checksum);
            changed.or(differences(bytes, after));
            written.or(changed);
            System.arraycopy(after, 0, bytes, 0, bytes.length);
          });
      if (changed.isEmpty()) {
        return bytes;
      }
    }
    throw new FileError();
  }

  /** Returns the file with one checksum right. */
  private static byte[] corrected(Opened view, Member checksum) {
    if (!view.has(checksum) || view.valueOf(checksum.checksumWhen, checksum).orElse(1L) == 0) {
      return view.image().bytes;
    }
    long due = view.valueOf(checksum.checksum, checksum).orElseThrow();
    return view.item(checksum).leaf().withBits(view.image().bytes, BigInteger.valueOf(due));
  }

  private record Visit(Shape shape, int start) {}

  private static void round(Opened root, BiConsumer<Opened, Member> action) {
    enter(root, new HashSet<>(Set.of(new Visit(root.shape(), root.start()))), action);
  }

  private static void enter(Opened view, Set<Visit> visits, BiConsumer<Opened, Member> action) {
    List<Member> members = view.shape().stored();
    for (Member member : members) {
      if (view.shape().heldBy(member).filter(Shape::reachesChecksum).isEmpty()
          || !view.has(member)) {
        continue;
      }
      Walk walk =
          member.hasElements()
              ? Walk.of(view, member)
              : new Walk(List.of(view.item(member)), 0, false);
      for (Item item : walk.items()) {
        if (member.isOverlay && !item.openWithAnyMagic().hasItsMagic()) {
          continue;
        }
        Opened held = item.open();
        boolean isPointedTo = member.at.isPresent() || member.in.isPresent();
        if (!isPointedTo || visits.add(new Visit(held.shape(), held.start()))) {
          enter(held, visits, action);
        }
      }
      FileError.unless(!walk.isBroken());
    }
    members.stream()
        .filter(member -> member.checksum.isPresent())
        .forEach(checksum -> action.accept(view, checksum));
  }
}
