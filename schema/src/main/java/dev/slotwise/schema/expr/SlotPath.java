package dev.slotwise.schema.expr;

import dev.slotwise.schema.Layout;
import dev.slotwise.schema.Slot;
import java.util.List;
import java.util.stream.Stream;

/** The way from a layout down to a slot or a derived value, or to an element of an array. */
public record SlotPath(List<Step> steps) {
  /** A slot of {@code owner}, with the indexes that were given for it. */
  public record Step(Layout owner, Slot slot, List<Term> indexes) {
    /** Returns whether every dimension has its index. */
    public boolean isComplete() {
      return indexes.size() == slot.dimensions().size();
    }
  }

  public Step last() {
    return steps.get(steps.size() - 1);
  }

  public Slot slot() {
    return last().slot();
  }

  SlotPath then(Step step) {
    return new SlotPath(Stream.concat(steps.stream(), Stream.of(step)).toList());
  }

  SlotPath indexed(Term index) {
    List<Term> indexes = Stream.concat(last().indexes().stream(), Stream.of(index)).toList();
    return new SlotPath(steps.subList(0, steps.size() - 1))
        .then(new Step(last().owner(), slot(), indexes));
  }

  List<Term> indexes() {
    return steps.stream().flatMap(step -> step.indexes().stream()).toList();
  }
}
