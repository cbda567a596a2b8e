package dev.slotwise.inspect.detect;

import dev.slotwise.schema.Endian;
import java.util.ArrayDeque;
import java.util.Comparator;
import java.util.Deque;
import java.util.List;
import java.util.Optional;
import java.util.PriorityQueue;

/**
 * Picks the claims that weigh most together and do not overlap. It takes them in the order of their
 * offsets, and keeps only the choices that can still win, so its memory follows the result.
 */
public final class Selection {
  /** A set of claims, as a chain from the last. */
  private record Choice(long end, double weight, Optional<Link> last) {}

  private record Link(Claim claim, Optional<Link> previous) {}

  private final Endian order;
  private final double otherOrder;
  private final double leastBits;
  private final PriorityQueue<Choice> open =
      new PriorityQueue<>(Comparator.comparingLong(Choice::end));
  private Choice best = new Choice(0, 0, Optional.empty());

  /**
   * Starts a selection for a layout of one byte order.
   *
   * @param otherOrder what a claim of the other order loses
   * @param leastBits a claim with less evidence may still keep others off its bytes, but is not
   *     returned
   */
  public Selection(Endian order, double otherOrder, double leastBits) {
    this.order = order;
    this.otherOrder = otherOrder;
    this.leastBits = leastBits;
  }

  /** Returns what a claim weighs in a layout of this order. */
  public double weightOf(Claim claim) {
    return claim.weight() - (claim.order().orElse(order) == order ? 0 : otherOrder);
  }

  /** Takes a claim that starts no earlier than any before it. */
  public void offer(Claim claim) {
    double weight = weightOf(claim);
    if (weight > 0) {
      closeUpTo(claim.span().offset());
      Optional<Link> last =
          claim.bits() < leastBits ? best.last : Optional.of(new Link(claim, best.last));
      open.add(new Choice(claim.span().end(), best.weight + weight, last));
    }
  }

  /** Returns the weight of the best set, once all claims are in. */
  public double weight() {
    closeUpTo(Long.MAX_VALUE);
    return best.weight;
  }

  /** Returns the best set in file order, once all claims are in. */
  public List<Claim> claims() {
    closeUpTo(Long.MAX_VALUE);
    Deque<Claim> claims = new ArrayDeque<>();
    for (Optional<Link> link = best.last; link.isPresent(); link = link.get().previous) {
      claims.push(link.get().claim);
    }
    return List.copyOf(claims);
  }

  private void closeUpTo(long offset) {
    while (!open.isEmpty() && open.element().end <= offset) {
      Choice next = open.remove();
      best = next.weight > best.weight ? next : best;
    }
  }
}
