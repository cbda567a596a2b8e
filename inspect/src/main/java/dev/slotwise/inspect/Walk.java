package dev.slotwise.inspect;

import dev.slotwise.schema.QualifiedName;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;

/**
 * Keeps a walk through a document from going round in circles, and from reading the same bytes in
 * the same way again and again. Pointers and nested overlays would otherwise multiply the ways to
 * reach a byte.
 */
public final class Walk {
  /** Pointers to places that overlap without being equal are stopped by a limit on the work. */
  private static final long WORK_FOR_ANY_FILE = 1L << 26;

  private static final int WORK_PER_BYTE = 256;
  private static final int WORK_PER_PART = 64;

  /** Printing or decoding a byte takes longer than searching or summing it. */
  private static final int WORK_PER_BYTE_OF_LARGE = 8;

  /** A smaller value is cheaper to read again than to remember. */
  private static final int LARGE_VALUE = 4_096;

  /** What a walk knows of a node that it comes to. */
  public enum Arrival {
    FIRST,
    /** It has been there. */
    AGAIN,
    /** It is still inside that very node, which claims to own itself. */
    CIRCLE
  }

  /**
   * A way to read bytes. A layout is known by its name; any other part by its own, and its bounds.
   */
  private record Reading(QualifiedName layout, String part, List<Long> bounds) {}

  private record Visit(Reading reading, long offset) {}

  /** Visits as bits, 64 neighbouring offsets to an entry, since a table may have millions. */
  private static final class Visits {
    private final Map<Visit, Long> bits = new HashMap<>();

    boolean contains(Visit visit) {
      return (bits.getOrDefault(blockOf(visit), 0L) & (1L << visit.offset())) != 0;
    }

    void add(Visit visit) {
      bits.merge(blockOf(visit), 1L << visit.offset(), (one, other) -> one | other);
    }

    private static Visit blockOf(Visit visit) {
      return new Visit(visit.reading(), visit.offset() / Long.SIZE);
    }
  }

  private final Source source;
  private final long mostWork;
  private long work;
  private final Set<Visit> ancestors = new HashSet<>();
  private final Visits owned = new Visits();
  private final Visits readAnywhere = new Visits();

  /** Second readings that no pointer leads to. They are forgotten when the outermost is left. */
  private Visits readNearby = new Visits();

  private int pointers;
  private int secondReadings;

  /** Starts a walk through the document of a node. */
  public Walk(Node any) {
    this.source = any.source;
    this.mostWork = source.work + WORK_FOR_ANY_FILE + WORK_PER_BYTE * source.bytes.size();
  }

  /** Runs an action on a node, unless the walk has been there, and says which it was. */
  public Arrival enter(Node node, Runnable action) {
    return arrive(
        node,
        arrival -> {
          if (arrival == Arrival.FIRST) {
            action.run();
          }
        });
  }

  /**
   * Runs an action on a node in any case, and tells it whether the walk has been there.
   *
   * @throws InspectException if the walk has become far more work than the file is long
   */
  public Arrival arrive(Node node, Consumer<Arrival> action) {
    Optional<Visit> visit = visitOf(node);
    Arrival arrival = visit.isPresent() ? record(node, visit.get()) : Arrival.FIRST;
    charge(node, arrival);
    boolean isAncestor = visit.isPresent() && ancestors.add(visit.get());
    int isPointer = node.way.reach() == Way.Reach.POINTER ? 1 : 0;
    int isSecond = node.isOverlay() && visit.isPresent() ? 1 : 0;
    pointers += isPointer;
    secondReadings += isSecond;
    action.accept(arrival);
    pointers -= isPointer;
    secondReadings -= isSecond;
    if (isSecond > secondReadings) {
      readNearby = new Visits();
    }
    if (isAncestor) {
      ancestors.remove(visit.get());
    }
    return arrival;
  }

  /**
   * Counts a node towards the limit on the work, for a walk that cannot go round but may repeat
   * itself.
   *
   * @return that node
   */
  public Node pass(Node node) {
    charge(node, Arrival.AGAIN);
    return node;
  }

  private Arrival record(Node node, Visit visit) {
    boolean isPointer = node.way.reach() == Way.Reach.POINTER;
    if (!isPointer && !node.isOverlay()) {
      return Arrival.FIRST;
    }
    if (ancestors.contains(visit) && node.isPart()) {
      return node.ownsBytes() ? Arrival.CIRCLE : Arrival.AGAIN;
    }
    Visits visits =
        node.ownsBytes() ? owned : isPointer || pointers > 0 ? readAnywhere : readNearby;
    if (visits.contains(visit) || owned.contains(visit)) {
      return Arrival.AGAIN;
    }
    visits.add(visit);
    return Arrival.FIRST;
  }

  private static Optional<Visit> visitOf(Node node) {
    if (node instanceof LayoutNode layout) {
      // The plain elements of a list are met again only with it, or within the limit on the work.
      boolean isPlainElement = node.isPart() && node.path() instanceof NodePath.Indexed;
      boolean isShared = node.isOverlay() || node.way.reach() == Way.Reach.POINTER;
      return layout.reachesPointer() || (isShared && (layout.hasParts() || !isPlainElement))
          ? visit(layout.shape, "", List.of(), node)
          : Optional.empty();
    }
    if (node instanceof PartList list) {
      return visit(list.owner.shape, list.slot().name(), list.bounds(), node);
    }
    return node instanceof ValueNode value && node.isPart() && value.size() >= LARGE_VALUE
        ? visit(value.member.owner().shape, value.slot().name(), List.of(value.size()), node)
        : Optional.empty();
  }

  private static Optional<Visit> visit(Shape shape, String part, List<Long> bounds, Node node) {
    return Optional.of(new Visit(new Reading(shape.layout.name(), part, bounds), node.offset()));
  }

  private void charge(Node node, Arrival arrival) {
    if (!node.isPart()) {
      return;
    }
    if (Thread.currentThread().isInterrupted()) {
      throw new InspectException("the walk was interrupted");
    }
    work += WORK_PER_PART;
    if (arrival == Arrival.FIRST && !(node instanceof ArrayNode)) {
      long size = node instanceof LayoutNode layout ? layout.shape.layout.size() : node.size();
      work += size < LARGE_VALUE ? size : WORK_PER_BYTE_OF_LARGE * size;
    }
    if (work + source.work > mostWork) {
      throw new InspectException(
          "stopped at %s, offset %s: the file's parts lead to the same bytes so often that following them all would take too long"
              .formatted(node.path().brief(), node.offset()));
    }
  }
}
