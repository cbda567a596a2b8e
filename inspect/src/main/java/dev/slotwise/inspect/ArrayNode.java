package dev.slotwise.inspect;

import dev.slotwise.schema.Kind;
import dev.slotwise.schema.Slot;
import java.util.AbstractList;
import java.util.Iterator;
import java.util.List;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.Spliterator;
import java.util.Spliterators;
import java.util.function.IntConsumer;
import java.util.function.LongUnaryOperator;
import java.util.stream.IntStream;

/** An array, a row of a grid, or a part's list. Its children are its elements, or its rows. */
public abstract sealed class ArrayNode extends Node permits SlotArray, PartList {
  final LayoutNode owner;
  private final Slot slot;

  ArrayNode(LayoutNode owner, Slot slot, Way way, NodePath path, long offset) {
    super(owner.source, way, path, offset);
    this.owner = owner;
    this.slot = slot;
  }

  /** Returns the layout that it is a member of. */
  public LayoutNode owner() {
    return owner;
  }

  public Slot slot() {
    return slot;
  }

  /**
   * Returns the number of elements or rows that can be read. A list may have to be walked for it.
   */
  public abstract int length();

  /** Returns whether there is such an element or row, and walks no further than that. */
  public abstract boolean has(int index);

  /** Returns an element or row that it {@link #has}. */
  public abstract Node element(int index);

  /** Returns the number of elements, through all the dimensions that are left. */
  public int elementCount() {
    return length();
  }

  /** Returns the element at which a list breaks off, since the file cannot hold it. */
  public Optional<MissingNode> damage() {
    return Optional.empty();
  }

  /** Returns whether its elements are layouts that have parts. */
  public boolean holdsParts() {
    return slot.kind() == Kind.LAYOUT && owner.shape.nestedIn(slot).hasParts;
  }

  @Override
  public boolean reachesPointer() {
    return slot.kind() == Kind.LAYOUT && owner.shape.nestedIn(slot).reachesPointer();
  }

  /** Returns the bits from each child to the next, if that is constant and known without a walk. */
  public abstract OptionalLong strideInBits();

  /** Returns the bit of its first byte at which it starts, which only a packed row has. */
  int firstBit() {
    return 0;
  }

  /**
   * Returns a list that makes each child when it is asked for. After the last element that can be
   * read comes any {@link #damage}.
   */
  @Override
  public List<Node> children() {
    return new Children();
  }

  /**
   * Hands over the index of each child that has a wanted byte, and passes over the others at no
   * cost. It needs a {@link #strideInBits}.
   *
   * @param nextWanted gives the first wanted offset at or after an offset; past the array, if none
   *     is
   */
  public void forEachIndexAt(LongUnaryOperator nextWanted, IntConsumer action) {
    long stride = strideInBits().orElseThrow();
    long end = offset() + size();
    for (long index = 0; index < length(); index++) {
      long wanted = nextWanted.applyAsLong(offset() + (firstBit() + index * stride) / Byte.SIZE);
      if (wanted >= end) {
        return;
      }
      index = Math.max(index, ((wanted - offset()) * Byte.SIZE - firstBit()) / stride);
      if (index < length()) {
        action.accept((int) index);
      }
    }
  }

  /**
   * Returns the last child that starts at or before an offset, or 0. A list is walked about that
   * far.
   */
  public int indexAt(long offset) {
    int low = 0;
    long step = 1;
    // The steps grow until one goes too far, and then shrink again.
    for (boolean grows = true; step > 0; step = grows ? 2 * step : step / 2) {
      long next = low + step;
      boolean fits =
          next < Integer.MAX_VALUE && has((int) next) && element((int) next).offset() <= offset;
      low = fits ? (int) next : low;
      grows &= fits;
    }
    return low;
  }

  private final class Children extends AbstractList<Node> {
    @Override
    public Node get(int index) {
      return has(index)
          ? element(index)
          : damage()
              .filter(found -> index == length())
              .orElseThrow(() -> new IndexOutOfBoundsException(index));
    }

    @Override
    public int size() {
      return length() + (damage().isPresent() ? 1 : 0);
    }

    @Override
    public Iterator<Node> iterator() {
      return Spliterators.iterator(spliterator());
    }

    /** That of {@code AbstractList} would first walk to the end, to learn the size. */
    @Override
    public Spliterator<Node> spliterator() {
      return IntStream.iterate(
              0,
              index -> has(index) || (index == length() && damage().isPresent()),
              index -> index + 1)
          .mapToObj(this::get)
          .spliterator();
    }
  }
}
