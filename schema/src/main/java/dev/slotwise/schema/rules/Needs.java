package dev.slotwise.schema.rules;

import dev.slotwise.schema.Kind;
import dev.slotwise.schema.Layout;
import dev.slotwise.schema.Slot;
import dev.slotwise.schema.expr.Argument;
import dev.slotwise.schema.expr.ExpressionException;
import dev.slotwise.schema.expr.Expressions;
import dev.slotwise.schema.expr.PartTerms;
import dev.slotwise.schema.expr.SlotPath;
import dev.slotwise.schema.expr.Term;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.Stream;

/** What must be worked out before what, to place and to read the members of layouts with parts. */
final class Needs {

  /** The things that can be asked of a member, and the last two of a layout. */
  enum Aspect {
    VALUE,
    PRESENCE,
    START,
    EXTENT,
    ORDER,
    TAIL
  }

  /** One thing to work out. For an aspect of the layout itself, there is no member. */
  record Question(Layout layout, Optional<Slot> member, Aspect aspect) {
    static Question of(Layout layout, Slot member, Aspect aspect) {
      return new Question(layout, Optional.of(member), aspect);
    }

    static Question of(Layout layout, Aspect aspect) {
      return new Question(layout, Optional.empty(), aspect);
    }

    /** Returns a name that tells it from all others, without comparing whole layouts. */
    String key() {
      return layout.name() + "#" + member.map(Slot::name).orElse("") + "#" + aspect;
    }
  }

  private final Question asked;
  private final Layout layout;

  /** What the expressions name. */
  final List<Question> named = new ArrayList<>();

  /** What follows from the way that parts are laid out, such as the end of the part before. */
  final List<Question> implied = new ArrayList<>();

  private Needs(Question asked) {
    this.asked = asked;
    this.layout = asked.layout();
  }

  static Needs of(Question question) {
    Needs needs = new Needs(question);
    try {
      needs.collect();
    } catch (ExpressionException reportedForItsOwnLayout) {
      return new Needs(question);
    }
    return needs;
  }

  private void collect() {
    switch (asked.aspect()) {
      case VALUE -> value(asked.member().orElseThrow());
      case PRESENCE -> name(Expressions.condition(layout, asked.member().orElseThrow()));
      case START -> start(asked.member().orElseThrow());
      case EXTENT -> extent(asked.member().orElseThrow());
      case ORDER -> name(Expressions.bigEndianWhen(layout));
      case TAIL -> layout.tail().forEach(part -> imply(part, Aspect.EXTENT));
    }
  }

  private void value(Slot slot) {
    name(Expressions.derivation(layout, slot));
    imply(slot, Aspect.PRESENCE);
    if (slot.takesLayoutOrder()) {
      implied.add(Question.of(layout, Aspect.ORDER));
    }
    if (!slot.isPart()) {
      return;
    }
    PartTerms terms = new PartTerms(layout, slot);
    imply(slot, Aspect.START);
    Stream.of(terms.size(), terms.count(), terms.each(), terms.until()).forEach(this::name);
    for (Slot given : slot.kind() == Kind.LAYOUT ? slot.layout().givens() : List.<Slot>of()) {
      if (terms.entryFor(given).isPresent()) {
        pass(terms.argumentFor(given), terms);
      }
    }
    if (slot.isList() && slot.kind() == Kind.LAYOUT && slot.part().each().isEmpty()) {
      implied.add(Question.of(slot.layout(), Aspect.TAIL));
    }
  }

  private void start(Slot part) {
    PartTerms terms = new PartTerms(layout, part);
    // So that the byte order is found from the head and the givens alone.
    implied.add(Question.of(layout, Aspect.ORDER));
    terms.after().ifPresent(previous -> imply(previous, Aspect.EXTENT));
    name(terms.at());
    terms.in().ifPresent(path -> name(Optional.of(new Term.Place(Term.Place.Measure.END, path))));
  }

  private void extent(Slot slot) {
    if (slot.isPart() && slot.part().size().isPresent()) {
      imply(slot, Aspect.PRESENCE);
      imply(slot, Aspect.START);
      name(new PartTerms(layout, slot).size());
    } else if (slot.isPart() || slot.isGiven()) {
      imply(slot, Aspect.VALUE);
      slot.linked().ifPresent(type -> implied.add(Question.of(type.layout(), Aspect.TAIL)));
    } else {
      imply(slot, Aspect.PRESENCE);
    }
  }

  private void pass(Argument argument, PartTerms terms) {
    argument.operands().stream()
        .flatMap(Term::walk)
        .forEach(term -> name(term, terms::isOwnElement));
    if (argument instanceof Argument.OfView view) {
      follow(view.path(), Aspect.VALUE, terms::isOwnElement);
    }
  }

  private void name(Optional<Term> expression) {
    expression.stream().flatMap(Term::walk).forEach(term -> name(term, path -> false));
  }

  private void name(Term term, Predicate<SlotPath> startsKnown) {
    if (term == Term.Fact.REST || term == Term.Fact.PART_START) {
      imply(asked.member().orElseThrow(), Aspect.START);
    } else if (term instanceof Term.Place place) {
      follow(place.path(), Aspect.PRESENCE, startsKnown);
      follow(
          place.path(),
          place.measure() == Term.Place.Measure.START ? Aspect.START : Aspect.EXTENT,
          startsKnown);
    } else {
      term.reads()
          .ifPresent(
              path ->
                  follow(
                      path,
                      term instanceof Term.Has ? Aspect.PRESENCE : Aspect.VALUE,
                      startsKnown));
    }
  }

  /** Each step must be opened, but the last one, of which only one aspect may be needed. */
  private void follow(SlotPath path, Aspect ofLast, Predicate<SlotPath> startsKnown) {
    List<SlotPath.Step> steps = path.steps();
    for (int i = startsKnown.test(path) ? 1 : 0; i < steps.size(); i++) {
      SlotPath.Step step = steps.get(i);
      Aspect aspect = i == steps.size() - 1 && step.isWhole() ? ofLast : Aspect.VALUE;
      if (!step.isIt() && (aspect != Aspect.START || step.slot().isPart())) {
        named.add(Question.of(step.owner(), step.slot(), aspect));
      }
    }
  }

  private void imply(Slot member, Aspect aspect) {
    implied.add(Question.of(layout, member, aspect));
  }
}
