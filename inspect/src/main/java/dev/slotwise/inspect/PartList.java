package dev.slotwise.inspect;

import dev.slotwise.schema.ByteLists;
import dev.slotwise.schema.Kind;
import dev.slotwise.schema.Part;
import dev.slotwise.schema.expr.Term;
import dev.slotwise.schema.text.Phrases;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.OptionalLong;

/**
 * A part's list. Elements of one size are found by arithmetic. Any others are walked, no further
 * than they are asked for.
 */
final class PartList extends ArrayNode {
  /**
   * The walk remembers the place of every so many elements, so that a long list needs little
   * memory.
   */
  private static final int STOPS_APART = 32;

  private static final int MOST_ELEMENTS = Integer.MAX_VALUE - 1;

  private final Placement part;
  private final long roomEnd;
  private final Optional<Misplaced> cutOff;
  private final OptionalLong count;
  private final OptionalLong each;
  private final OptionalLong stride;
  private final byte[] before;
  private final boolean isWalked;

  /** The elements found so far, and where they end. */
  private int found;

  private long end;
  private boolean isFinished;
  private boolean metUntil;
  private Optional<Misplaced> broken = Optional.empty();
  private Optional<LayoutNode> unmeasured = Optional.empty();
  private long[] stops = new long[1];

  /** The element that was looked for last, so that a loop by index takes one step each time. */
  private int cursor;

  private long cursorOffset;

  /** The element at the cursor, if finding it has opened it and nobody has taken it yet. */
  private Optional<Node> opened = Optional.empty();

  /** All elements so far, if {@code with} reads earlier ones. */
  private final List<Node> kept = new ArrayList<>();

  /** Takes why the list is {@code cutOff}, if its size reaches past {@code roomEnd}. */
  PartList(Placement part, long roomEnd, Optional<Misplaced> cutOff) {
    super(part.owner, part.slot, part.way, part.path, part.start());
    Part place = slot().part();
    this.part = part;
    this.roomEnd = roomEnd;
    this.cutOff = cutOff;
    this.count = amount("count", place.count(), part.plan.count());
    if (count.orElse(0)
        > (slot().isPacked()
            ? Integer.MAX_VALUE
            : Math.min(MOST_ELEMENTS, owner.frame.fileSize()))) {
      throw new Misplaced(
          path(),
          "has count = %s, in a file of %s"
              .formatted(count.getAsLong(), Phrases.bytes(owner.frame.fileSize())));
    }
    this.each = amount("each", place.each(), part.plan.each());
    boolean hasNoTail = slot().kind() == Kind.LAYOUT && owner.shape.nestedIn(slot()).tail.isEmpty();
    this.stride = each.isEmpty() && hasNoTail ? OptionalLong.of(headSize()) : each;
    this.before = ByteLists.toArray(place.before());
    this.isWalked =
        !slot().isPacked()
            && (stride.isEmpty()
                || before.length > 0
                || place.until().isPresent()
                || part.plan.readsOwnElements());
    this.end = offset();
    this.cursorOffset = offset();
    if (!isWalked) {
      countByArithmetic();
    }
  }

  @Override
  public long size() {
    length();
    return end - offset();
  }

  @Override
  public ByteBuffer bytes(long from, int most) {
    while (!isFinished && end - offset() < from + most) {
      findNext();
    }
    return source.read(offset() + from, (int) Math.min(most, end - offset() - from));
  }

  @Override
  public int length() {
    has(Integer.MAX_VALUE);
    return found;
  }

  @Override
  public boolean has(int index) {
    while (index >= found && !isFinished) {
      findNext();
    }
    return index >= 0 && index < found;
  }

  @Override
  public Node element(int index) {
    if (!has(index)) {
      throw new IndexOutOfBoundsException(index);
    }
    if (index < kept.size()) {
      return kept.get(index);
    }
    try {
      long at = offsetOf(index);
      Node element = opened.isPresent() ? opened.get() : open(index, at, part.field);
      opened = Optional.empty();
      return element;
    } catch (Misplaced unopened) {
      return new MissingNode(part, path().element(index), cursorOffset, unopened);
    }
  }

  @Override
  public Optional<MissingNode> damage() {
    int index = length();
    return broken.map(
        cause -> new MissingNode(part, path().element(index), end, cause, unmeasured));
  }

  @Override
  public OptionalLong strideInBits() {
    return isWalked || found == 0 || bitsOfEach() == 0
        ? OptionalLong.empty()
        : OptionalLong.of(bitsOfEach());
  }

  /** Returns the bytes from each element to the next, if the part states them. */
  OptionalLong each() {
    return each;
  }

  /** Returns what, with its offset, tells this list from another of the same part. */
  List<Long> bounds() {
    return List.of(roomEnd, count.orElse(-1), each.orElse(-1));
  }

  private OptionalLong amount(String element, Optional<String> text, Optional<Term> term) {
    return term.isEmpty()
        ? OptionalLong.empty()
        : OptionalLong.of(part.evaluateAmount(element, text, term));
  }

  private int headSize() {
    return slot().kind() == Kind.LAYOUT ? slot().layout().size() : 0;
  }

  private long bitsOfEach() {
    return slot().isPacked() ? slot().width().bits() : stride.orElseThrow() * Byte.SIZE;
  }

  /**
   * Skips all the elements that surely fit, and leaves the end of the list to {@link #findNext}.
   */
  private void countByArithmetic() {
    long room = roomEnd - offset();
    long fitting;
    if (slot().isPacked()) {
      fitting = room * Byte.SIZE / bitsOfEach();
    } else {
      long step = stride.orElseThrow();
      fitting = step < headSize() ? 0 : step == 0 ? count.orElse(0) : room / step;
    }
    found = (int) Math.min(Math.min(fitting, MOST_ELEMENTS), count.orElse(MOST_ELEMENTS));
    end = offset() + (found == 0 ? 0 : (found * bitsOfEach() + 7) / Byte.SIZE);
    findNext();
  }

  private void findNext() {
    try {
      if (isAtEnd()) {
        isFinished = true;
        broken = cutOff;
      } else {
        step();
      }
    } catch (Misplaced cause) {
      isFinished = true;
      broken = Optional.of(cause);
    }
  }

  private boolean isAtEnd() {
    if (count.isPresent()) {
      return found == count.getAsLong();
    }
    if (part.plan.until().isPresent()) {
      return metUntil;
    }
    return end == roomEnd || (before.length > 0 && source.holds(end, roomEnd, before));
  }

  private void step() {
    NodePath next = path().element(found);
    if (found == MOST_ELEMENTS) {
      throw new Misplaced(path(), "has more than " + MOST_ELEMENTS + " elements");
    }
    if (slot().isPacked()) {
      throw new Misplaced(
          next,
          "takes %s bits, but the list's room ends at offset %s".formatted(bitsOfEach(), roomEnd));
    }
    if (stride.orElse(headSize()) < headSize()) {
      throw new Misplaced(
          next,
          "has each = %s, but its head takes %s"
              .formatted(stride.getAsLong(), Phrases.bytes(headSize())));
    }
    new Contents(part, next, end, roomEnd).requireRoom(stride.orElse(0));
    boolean mustOpen =
        stride.isEmpty() || part.plan.until().isPresent() || part.plan.readsOwnElements();
    Optional<Node> element =
        mustOpen ? Optional.of(open(found, end, part.field)) : Optional.empty();
    unmeasured = element.filter(LayoutNode.class::isInstance).map(LayoutNode.class::cast);
    long size = stride.isPresent() ? stride.getAsLong() : measure(element.orElseThrow());
    unmeasured = Optional.empty();
    if (size == 0 && count.isEmpty()) {
      throw new Misplaced(
          next, "takes no bytes at offset " + end + ", so the list would never end");
    }
    metUntil = part.plan.until().isPresent() && meetsUntil(element.orElseThrow());
    remember(element);
    found++;
    end += size;
  }

  private boolean meetsUntil(Node element) {
    // The condition knows the element as it is declared, even if this list shows what is stored.
    Shape.Field declared = owner.shape.fieldOf(part.plan.terms().slot());
    Node it = declared.slot().name().equals(slot().name()) ? element : open(found, end, declared);
    try {
      return Evaluator.placing(part).lookingAt(it, each).holds(part.plan.until().orElseThrow());
    } catch (InspectException cause) {
      throw Placement.failed(element.path(), "until", slot().part().until().orElseThrow(), cause);
    }
  }

  private void remember(Optional<Node> element) {
    if (found % STOPS_APART == 0) {
      stops = found / STOPS_APART < stops.length ? stops : Arrays.copyOf(stops, 2 * stops.length);
      stops[found / STOPS_APART] = end;
    }
    if (part.plan.readsOwnElements()) {
      kept.add(element.orElseThrow());
    }
    cursor = found;
    cursorOffset = end;
    opened = element;
  }

  private long offsetOf(int index) {
    if (index != cursor) {
      opened = Optional.empty();
    }
    if (slot().isPacked() || stride.isPresent()) {
      cursor = index;
      cursorOffset = offset() + index * bitsOfEach() / Byte.SIZE;
    } else if (index < cursor || index / STOPS_APART > cursor / STOPS_APART) {
      cursor = index - index % STOPS_APART;
      cursorOffset = stops[index / STOPS_APART];
    }
    for (; cursor < index; cursor++) {
      cursorOffset += measure(open(cursor, cursorOffset, part.field));
    }
    return cursorOffset;
  }

  private Node open(int index, long at, Shape.Field field) {
    NodePath path = path().element(index);
    if (slot().isPacked()) {
      int inByte = index % Byte.SIZE;
      return new Contents(part, path, at, at + slot().spanOf(inByte, 1).size())
          .value(field, inByte, true);
    }
    Contents contents =
        new Contents(part, path, at, each.isPresent() ? at + each.getAsLong() : roomEnd);
    return slot().kind() == Kind.LAYOUT
        ? contents.layout(Evaluator.placing(part).opening(this, index))
        : contents.value(field, 0, each.isPresent());
  }

  private static long measure(Node element) {
    return element instanceof LayoutNode layout ? layout.measure() : element.size();
  }
}
