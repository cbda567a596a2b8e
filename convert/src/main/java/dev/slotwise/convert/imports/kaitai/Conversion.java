package dev.slotwise.convert.imports.kaitai;

import dev.slotwise.convert.imports.kaitai.Translator.Moment;
import dev.slotwise.schema.Layout;
import dev.slotwise.schema.Limits;
import dev.slotwise.schema.QualifiedName;
import dev.slotwise.schema.SourceLine;
import dev.slotwise.schema.ValueType;
import dev.slotwise.schema.ValueType.LinkedType;
import dev.slotwise.schema.rules.Problem;
import dev.slotwise.schema.rules.Rules;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Supplier;

/** One round of making all the layouts. Its result counts only if it has added to no need. */
final class Conversion {
  /** Of operations inside each other, through all the instances that an expression needs. */
  private static final int MOST_LEVELS = 256;

  final Uses uses;
  final Needs needs;
  final Naming naming;
  final Sizes sizes = new Sizes();
  final BitRuns bitRuns;
  final GrowingLists growingLists;
  final Marks marks;

  private final Map<QualifiedName, Layout> layouts = new HashMap<>();
  private final Map<KsyType, Draft> drafts = new LinkedHashMap<>();
  private final Deque<KsyType> waiting = new ArrayDeque<>();
  private final Map<Field, Optional<Value>> values = new HashMap<>();
  private final Map<Field, Pieces> pieces = new HashMap<>();
  private final Set<Field> computing = new HashSet<>();
  private Optional<Obstacle> refusal = Optional.empty();
  private int nesting;
  private int levels;

  Conversion(Uses uses, Needs needs, Naming naming) {
    this.uses = uses;
    this.needs = needs;
    this.naming = naming;
    this.bitRuns = new BitRuns(uses, sizes);
    this.growingLists = new GrowingLists(uses);
    this.marks = new Marks(uses);
  }

  /** Makes all the layouts of each spec, so that its file is the same whoever imports it. */
  List<Layout> layoutsOf(List<KsyType> specs) {
    List<KsyType> own = specs.stream().flatMap(spec -> spec.withAllInner().stream()).toList();
    waiting.addAll(own);
    while (!waiting.isEmpty()) {
      layoutOf(waiting.remove());
    }
    if (refusal.isPresent()) {
      throw refusal.get();
    }
    return own.stream().flatMap(type -> layoutOf(type).stream()).toList();
  }

  /** Returns nothing for a layout that is being made, or that lies too deep to be a slot. */
  Optional<Layout> layoutOf(KsyType type) {
    if (!drafts.containsKey(type) && nesting < Limits.DEPTH) {
      Draft draft = new Draft(this, type);
      drafts.put(type, draft);
      nesting++;
      layouts.put(naming.of(type), new LayoutMaker(draft).make());
      nesting--;
    }
    return Optional.ofNullable(layouts.get(naming.of(type)));
  }

  /**
   * Notes an obstacle that leaving a field out cannot remove. The round goes on, to find the
   * others.
   */
  void refuse(Obstacle obstacle) {
    refusal = refusal.or(() -> Optional.of(obstacle));
  }

  ValueType linkTo(KsyType type) {
    waiting.add(type);
    return new LinkedType(naming.of(type), layouts);
  }

  void leaveOutWhatBreaksRules() {
    for (Draft draft : drafts.values()) {
      for (Problem problem : Rules.problemsOf(layoutOf(draft.type).orElseThrow(), List.of())) {
        String fault = problem.fault().replaceFirst("( \\(column \\d+\\))?\\.$", "");
        Field field =
            draft
                .fieldAt(problem.site())
                .orElseThrow(
                    () ->
                        new Obstacle(
                            draft.type.line,
                            draft.type.id + " makes no sound layout: " + fault + "."));
        if (needs.omissionOf(field).isPresent()) {
          needs.add(field, Needs.OfField.LOST);
        }
        needs.leaveOut(field, field.obstacle("breaks a rule of layouts: " + fault));
      }
    }
  }

  /** Returns what a value instance stands for in its own type. */
  Value valueOf(Field instance, SourceLine askedAt) {
    if (!values.containsKey(instance)) {
      if (!computing.add(instance)) {
        throw new Obstacle(askedAt, "needs " + instance.id + ", which is worked out from itself");
      }
      try {
        values.put(instance, Optional.of(translate(instance)));
      } catch (Obstacle obstacle) {
        values.put(instance, Optional.empty());
        needs.leaveOut(instance, obstacle);
      }
    }
    return values
        .getOrDefault(instance, Optional.empty())
        .orElseThrow(() -> Obstacle.consequence(askedAt, "needs " + instance.id));
  }

  Pieces piecesOf(Field instance) {
    return pieces.computeIfAbsent(instance, key -> new Pieces(naming, instance));
  }

  /** Returns how the bytes of a field end, for an expression that reads them. */
  Run runOf(Field field, Data data, SourceLine askedAt) {
    if (field.role != Field.Role.PARAM) {
      try {
        return Run.of(field, data);
      } catch (Obstacle obstacle) {
        needs.leaveOut(field, obstacle);
      }
    }
    needs.leaveOut(field, Givens.unpassable(field));
    throw Obstacle.consequence(askedAt, "needs " + field.shownName());
  }

  /** Returns whether an integer with an enum gets one of ours, rather than just its code. */
  boolean hasOurEnum(Field field, Data data) {
    return field.enumeration().filter(type -> type.fits(data.width())).isPresent()
        && !needs.has(field, Needs.OfField.CODE);
  }

  Value deeper(SourceLine line, Supplier<Value> step) {
    try {
      if (++levels > MOST_LEVELS) {
        throw new Obstacle(
            line, "is more than " + MOST_LEVELS + " operations deep, with what it needs");
      }
      return step.get();
    } finally {
      levels--;
    }
  }

  private Value translate(Field instance) {
    Formula formula = instance.value.orElseThrow();
    Optional<Code> position =
        marks
            .fieldThatAsksFor(instance)
            .map(field -> Code.call("start", naming.helper(instance.owner, field.id, "mark")));
    Moment moment = new Moment(position, false, Optional.empty(), Optional.empty());
    Translator translator = new Translator(this, instance.owner, formula.line(), moment);
    Value whole = translator.value(formula.expr());
    Value value =
        Pieces.areNeededFor(whole)
            ? translator.shortenedBy(piecesOf(instance)::shorten).value(formula.expr())
            : whole;
    return instance
        .enumeration()
        .<Value>map(
            type ->
                new Value.Coded(
                    type,
                    Optional.of(new Operators(this, formula.line()).number(value)),
                    Optional.empty(),
                    false))
        .orElse(value);
  }
}
