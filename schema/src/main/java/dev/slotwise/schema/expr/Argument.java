package dev.slotwise.schema.expr;

import dev.slotwise.schema.Slot;
import java.util.List;

/** What a part passes to one given of the layout that it holds. */
public sealed interface Argument {
  Slot given();

  /** Returns the terms that it is made of. */
  List<Term> operands();

  /** An integer that fits the given's type, a boolean, or the code of an enum. */
  record OfValue(Slot given, Term value) implements Argument {
    @Override
    public List<Term> operands() {
      return List.of(value);
    }
  }

  /** A view of the given's layout, or of a refinement of it. An empty path is {@code this}. */
  record OfView(Slot given, SlotPath path) implements Argument {
    @Override
    public List<Term> operands() {
      return path.operands();
    }
  }
}
