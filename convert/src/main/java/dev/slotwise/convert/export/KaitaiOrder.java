package dev.slotwise.convert.export;

import dev.slotwise.convert.export.Notes.Topic;
import dev.slotwise.schema.Layout;
import dev.slotwise.schema.expr.Expressions;
import dev.slotwise.schema.expr.SlotPath;
import dev.slotwise.schema.expr.Term;
import java.util.Optional;
import java.util.function.Function;

/**
 * Spells {@code bigEndianWhen}. Kaitai asks for it before it has read any field, so the layout's
 * own slots are read by their offsets, in a type that is wrapped around the layout's.
 */
final class KaitaiOrder extends KaitaiFormulas {
  private final FixedFormulas head;

  KaitaiOrder(KaitaiTypes types, Layout layout, KaitaiType wrapper) {
    super(types, layout, wrapper);
    head = new FixedFormulas(wrapper.dialect(), 0);
  }

  @Override
  public Optional<Spelled> read(Term.Read term) {
    if (term.path().steps().size() == 1 && term.path().slot().isDerived()) {
      return Expressions.derivation(layout, term.path().slot()).flatMap(this::of);
    }
    return isGiven(term.path()) ? super.read(term) : fromHead(term);
  }

  @Override
  public Optional<Spelled> isConstant(Term.IsConstant term) {
    return isGiven(term.path()) ? super.isConstant(term) : fromHead(term);
  }

  @Override
  public Optional<Spelled> isText(Term.IsText term) {
    return isGiven(term.path()) ? super.isText(term) : fromHead(term);
  }

  @Override
  String nameOf(Layout owner, Topic topic, boolean isOwn) {
    if (isOwn) {
      throw tooEarly();
    }
    return super.nameOf(owner, topic, false);
  }

  @Override
  String layoutAt(SlotPath path) {
    if (!isGiven(path)) {
      throw tooEarly();
    }
    return super.layoutAt(path);
  }

  @Override
  Spelled search(Function<FileFormulas, Spelled> test) {
    throw tooEarly();
  }

  private Optional<Spelled> fromHead(Term term) {
    return Optional.of(head.of(term).orElseThrow(KaitaiOrder::tooEarly));
  }

  private static boolean isGiven(SlotPath path) {
    return path.steps().get(0).slot().isGiven();
  }

  private static LeftOut tooEarly() {
    return new LeftOut("Kaitai asks for it before it can read more than plain slots and givens");
  }
}
