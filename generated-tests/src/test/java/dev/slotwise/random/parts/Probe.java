package dev.slotwise.random.parts;

import dev.slotwise.random.FileError;
import dev.slotwise.random.Leaf;
import dev.slotwise.random.Value;
import java.math.BigInteger;
import java.util.Optional;

/**
 * A question about a file, with the oracle's answer.
 *
 * @param item what the way leads to, if that has a room
 */
record Probe(Way way, Ask ask, Value answer, Optional<Item> item) {
  enum Ask {
    /** The value; for a layout, true if it opens. */
    VALUE,
    HAS,
    MATCHES,
    /** The code of an enum that is a given. */
    CODE,
    /** Where it starts in the outermost file. */
    START,
    /** What the class of offsets says of a whole part, which need not be readable. */
    PART_START,
    PART_END,
    /** The bytes of a layout's head and tail. */
    BYTE_SIZE,
    /** A list's {@code size()}. */
    COUNT,
    IS_EMPTY,
    /** The elements before the end or the break. */
    READABLE,
    /** The elements that a loop gets before it ends or something is thrown; see {@link #looped}. */
    LOOPED,
    /** Whether asking for the element just past the readable ones is the caller's mistake. */
    IS_OUTSIDE
  }

  static Value number(long number) {
    return new Value.Whole(BigInteger.valueOf(number));
  }

  /** Returns the answer to {@link Ask#LOOPED}. */
  static Value looped(int elements, boolean thrown) {
    return number(thrown ? ~elements : elements);
  }

  /** Returns whether it reads a value that a setter could write. */
  boolean isOfStoredValue() {
    Member member = way.member();
    return ask == Ask.VALUE
        && member.held.isEmpty()
        && (member.role == Member.Role.SLOT || member.role == Member.Role.PART);
  }

  /** Returns the bits of the stored value that it reads, unless those cannot be found. */
  Optional<Leaf> leaf() {
    return item.filter(any -> isOfStoredValue()).flatMap(found -> FileError.attempt(found::leaf));
  }

  @Override
  public String toString() {
    return ask + " of " + way.path();
  }
}
