package dev.slotwise.schema.expr;

import dev.slotwise.schema.Layout;
import dev.slotwise.schema.Slot;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * The way from a layout down to one of its members, or to an element of an array or a list. With no
 * steps, it is {@code this}.
 */
public record SlotPath(List<Step> steps) {

  /**
   * What a call of {@code first} looks for.
   *
   * @param order a number for each element that meets the condition. The least comes first, and of
   *     equals the earliest. Without it, the order is that of the list.
   */
  public record First(Term condition, Optional<Term> order) {
    public Stream<Term> terms() {
      return Stream.concat(Stream.of(condition), order.stream());
    }
  }

  /**
   * A member of {@code owner}, and which of its elements is meant, if any: by its indexes, as the
   * first that meets a condition, or as {@code it}.
   *
   * @param isIt whether it is the element that the innermost {@code until} or {@code first} is
   *     looking at. That is always the first step, and its list is not looked up again.
   */
  public record Step(
      Layout owner, Slot slot, List<Term> indexes, Optional<First> first, boolean isIt) {
    /** Makes the step to a whole member. */
    public Step(Layout owner, Slot slot) {
      this(owner, slot, List.of(), Optional.empty(), false);
    }

    /** Returns whether it leads to a single value or layout. */
    public boolean isComplete() {
      return first.isPresent() || isIt || indexes.size() == indexesNeeded();
    }

    /** Returns whether it leads to the member itself, and to no element or row of it. */
    public boolean isWhole() {
      return first.isEmpty() && !isIt && indexes.isEmpty();
    }

    int indexesNeeded() {
      return slot.isList() ? 1 : slot.dimensions().size();
    }

    Step asIt() {
      return new Step(owner, slot, List.of(), Optional.empty(), true);
    }
  }

  public Step last() {
    return steps.get(steps.size() - 1);
  }

  public Slot slot() {
    return last().slot();
  }

  /** Returns whether it goes through slots of heads alone, so that no search or part is needed. */
  public boolean isFixed() {
    return steps.stream()
        .noneMatch(
            step ->
                step.slot().isPart()
                    || step.slot().isGiven()
                    || step.isIt()
                    || step.first().isPresent());
  }

  SlotPath then(Step step) {
    return new SlotPath(Stream.concat(steps.stream(), Stream.of(step)).toList());
  }

  SlotPath indexed(Term index) {
    List<Term> indexes = Stream.concat(last().indexes().stream(), Stream.of(index)).toList();
    return endingWith(new Step(last().owner(), slot(), indexes, Optional.empty(), false));
  }

  SlotPath searched(First wanted) {
    return endingWith(new Step(last().owner(), slot(), List.of(), Optional.of(wanted), false));
  }

  /** Returns the indexes, conditions and orders along the way. */
  List<Term> operands() {
    return steps.stream()
        .flatMap(
            step ->
                Stream.concat(step.indexes().stream(), step.first().stream().flatMap(First::terms)))
        .toList();
  }

  private SlotPath endingWith(Step step) {
    return new SlotPath(steps.subList(0, steps.size() - 1)).then(step);
  }
}
