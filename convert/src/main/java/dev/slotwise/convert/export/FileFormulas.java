package dev.slotwise.convert.export;

import dev.slotwise.convert.export.Notes.Topic;
import dev.slotwise.schema.Bounds;
import dev.slotwise.schema.Layout;
import dev.slotwise.schema.Slot;
import dev.slotwise.schema.expr.Expressions;
import dev.slotwise.schema.expr.Operator;
import dev.slotwise.schema.expr.PartTerms;
import dev.slotwise.schema.expr.SlotPath;
import dev.slotwise.schema.expr.SlotPath.Step;
import dev.slotwise.schema.expr.Term;
import java.math.BigInteger;
import java.util.List;
import java.util.Optional;
import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * Spells an expression of a layout that describes a whole file. The target gets the bindings' value
 * wherever they give one; where they find an error of the file, it may not notice. What cannot be
 * spelled so throws {@link LeftOut}.
 *
 * <p>The places that its methods return count from the start of the outermost file. {@link
 * PlaceFormulas} works them out.
 */
abstract class FileFormulas extends Formulas {
  /**
   * Where an expression stands in the export.
   *
   * @param self what comes before the name of one of the layout's own members
   * @param part the member whose expression it is
   * @param index the number of the element at hand
   * @param it the path that {@code it} stands for
   */
  record Context(String self, Optional<Slot> part, Optional<Spelled> index, Optional<SlotPath> it) {
    static final Context OWN =
        new Context("", Optional.empty(), Optional.empty(), Optional.empty());

    Context from(String prefix) {
      return new Context(prefix, part, Optional.empty(), Optional.empty());
    }

    Context placing(Slot slot) {
      return new Context(self, Optional.of(slot), index, it);
    }

    Context at(Spelled element) {
      return new Context(self, part, Optional.of(element), it);
    }

    Context lookingAt(SlotPath element) {
      return new Context(self, part, index, Optional.of(element));
    }
  }

  static final SlotPath THIS = new SlotPath(List.of());

  final Layout layout;
  final Context where;
  private final Dialect dialect;

  FileFormulas(Dialect dialect, Layout layout, Context where) {
    super(dialect);
    this.dialect = dialect;
    this.layout = layout;
    this.where = where;
  }

  abstract FileFormulas in(Context other);

  /** Returns what the export calls an aspect, within the type of its layout. */
  abstract String nameOf(Layout owner, Topic topic, boolean isOwn);

  /** Returns the layout that a path leads to. */
  abstract String layoutAt(SlotPath path);

  /** Returns the number or truth that a path leads to. */
  abstract String valueAt(SlotPath path, boolean raw);

  /** Returns the least number from 0 for which a test holds. The test finds it in its context. */
  abstract Spelled search(Function<FileFormulas, Spelled> test);

  /**
   * Returns the index that is chosen last, or else {@code length}. For each index, {@code choice}
   * gets the one chosen before, or else {@code length}, and finds the new one in its context.
   */
  abstract Spelled lastChoice(
      Function<FileFormulas, Spelled> length, BiFunction<FileFormulas, Spelled, Spelled> choice);

  abstract Spelled holds(Spelled place, List<Integer> bytes);

  abstract Spelled fileStart();

  abstract Spelled fileEnd();

  /** Returns where the part at hand starts. */
  abstract Spelled partStart();

  /** Returns the bytes from the start of the part to the end of what surrounds it. */
  abstract Spelled rest();

  /** Returns the start of what a path leads to. */
  abstract Spelled start(SlotPath path);

  abstract Spelled size(SlotPath path);

  /** Returns a name for an expression that is too deep to build on, or else the expression. */
  Spelled shortened(Spelled part, boolean isTruth) {
    return part;
  }

  final Spelled spell(Term term) {
    return of(term).orElseThrow(() -> new LeftOut("an expression is too long or too deep"));
  }

  final Slot part() {
    return where.part().orElseThrow();
  }

  final PartTerms terms() {
    return new PartTerms(layout, part());
  }

  final Optional<Spelled> condition() {
    return Expressions.condition(layout, part()).map(this::spell);
  }

  /** Returns the condition on which a list ends with the element at hand. */
  final Optional<Spelled> until() {
    Step it = new Step(layout, part(), List.of(), Optional.empty(), true);
    return terms().until().map(in(where.lookingAt(new SlotPath(List.of(it))))::spell);
  }

  /** Returns an aspect of the member that a path leads to. */
  Spelled aspect(SlotPath path, Aspect aspect, Bounds bounds) {
    Step last = path.last();
    Topic topic = Topic.of(last.owner(), last.slot(), aspect);
    return Spelled.named(
        viewOf(outer(path)) + nameOf(last.owner(), topic, path.steps().size() == 1), bounds);
  }

  /** Returns what comes before the name of a member of the layout that a path leads to. */
  final String viewOf(SlotPath path) {
    return path.steps().isEmpty() ? where.self() : layoutAt(path) + ".";
  }

  /** Returns which element a path leads to, counted in file order, unless it leads to a whole. */
  final Optional<Spelled> indexOf(SlotPath path) {
    Step step = path.last();
    if (step.first().isPresent()) {
      return Optional.of(found(path));
    }
    return IntStream.range(0, step.indexes().size())
        .mapToObj(
            d ->
                work(
                    Operator.TIMES,
                    spell(step.indexes().get(d)),
                    constant(step.slot().countAfter(d + 1))))
        .reduce(this::plus);
  }

  final Spelled index() {
    return where.index().orElseThrow(() -> new LeftOut("it searches anew for each element"));
  }

  /** Puts in what {@code it} stands for. */
  final SlotPath resolved(SlotPath path) {
    if (path.steps().isEmpty() || !path.steps().get(0).isIt()) {
      return path;
    }
    SlotPath it = where.it().orElseThrow(() -> new LeftOut("it searches anew for each element"));
    return new SlotPath(Stream.concat(it.steps().stream(), path.steps().stream().skip(1)).toList());
  }

  static SlotPath outer(SlotPath path) {
    return new SlotPath(path.steps().subList(0, path.steps().size() - 1));
  }

  final SlotPath pathTo(Slot member) {
    return new SlotPath(List.of(new Step(layout, member)));
  }

  final Spelled constant(long value) {
    return Spelled.literal(value, dialect);
  }

  final Spelled plus(Spelled left, Spelled right) {
    return work(Operator.PLUS, left, right);
  }

  final Spelled work(Operator operator, Spelled left, Spelled right) {
    return new WideArithmetic(dialect, number -> shortened(number, false))
        .apply(operator, left, right);
  }

  final Spelled choose(Spelled test, Spelled then, Spelled otherwise) {
    return either(shortened(test, true), shortened(then, false), shortened(otherwise, false));
  }

  /** Brackets count here as well as operators, so twice the usual depth is allowed. */
  @Override
  final Optional<Spelled> of(Term term) {
    return term.accept(this)
        .filter(part -> part.depth() / 2 <= dialect.depth() && part.text().length() <= LONGEST)
        .map(part -> shortened(part, term.isTruth()));
  }

  @Override
  final Optional<Spelled> apply(Operator operator, Spelled left, Spelled right) {
    return Optional.of(work(operator, left, right));
  }

  @Override
  public Optional<Spelled> literal(Term.Literal term) {
    return Optional.of(constant(term.value()));
  }

  @Override
  public Optional<Spelled> bounded(Term.Bounded term) {
    Bounds allowed = new Bounds(BigInteger.valueOf(term.min()), BigInteger.valueOf(term.max()));
    return of(term.operand()).map(number -> number.within(allowed));
  }

  @Override
  public Optional<Spelled> read(Term.Read term) {
    SlotPath path = resolved(term.path());
    Slot slot = path.slot();
    Bounds bounds =
        term.isTruth()
            ? Spelled.TRUTH
            : term.raw() || !slot.kind().isCount()
                ? Bounds.of(slot.width())
                : Bounds.storable(slot);
    return Optional.of(
        slot.isDerived()
            ? aspect(path, Aspect.VALUE, bounds)
            : Spelled.named(valueAt(path, term.raw()), bounds));
  }

  @Override
  public Optional<Spelled> has(Term.Has term) {
    SlotPath path = resolved(term.path());
    return Optional.of(
        path.last().first().isPresent()
            ? work(Operator.LESS, found(path), lengthOf(path))
            : aspect(path, Aspect.HAS, Spelled.TRUTH));
  }

  @Override
  public Optional<Spelled> count(Term.Count term) {
    return Optional.of(lengthOf(resolved(term.path())));
  }

  @Override
  public Optional<Spelled> place(Term.Place term) {
    SlotPath path = resolved(term.path());
    return Optional.of(
        switch (term.measure()) {
          case START -> inFile(start(path));
          case END -> inFile(plus(start(path), size(path)));
          case SIZE -> size(path);
        });
  }

  @Override
  public Optional<Spelled> fact(Term.Fact term) {
    return Optional.of(
        switch (term) {
          case START -> inFile(start(THIS));
          case FILE_SIZE -> inFile(fileEnd());
          case PART_START -> inFile(partStart());
          case REST -> rest();
          case INDEX -> index();
        });
  }

  @Override
  public Optional<Spelled> lastIndexOf(Term.LastIndexOf term) {
    Spelled length = constant(term.bytes().size());
    Spelled steps =
        search(
            inner -> {
              Spelled at =
                  inner.work(Operator.MINUS, inner.fileEnd(), inner.plus(inner.index(), length));
              return logic(
                  Operator.OR,
                  inner.work(Operator.LESS, at, inner.fileStart()),
                  inner.holds(at, term.bytes()));
            });
    Spelled place = work(Operator.MINUS, inFile(fileEnd()), plus(steps, length));
    return Optional.of(work(Operator.MAX, place, constant(-1)));
  }

  /** Returns the index of the element that {@code first} finds, or else the number of elements. */
  private Spelled found(SlotPath path) {
    Step step = path.last();
    SlotPath.First wanted = step.first().orElseThrow();
    if (wanted.terms().flatMap(Term::walk).anyMatch(term -> term == Term.Fact.INDEX)) {
      throw new LeftOut("it searches anew for each element");
    }
    Step each =
        new Step(step.owner(), step.slot(), List.of(Term.Fact.INDEX), Optional.empty(), false);
    SlotPath element =
        new SlotPath(Stream.concat(outer(path).steps().stream(), Stream.of(each)).toList());
    if (wanted.order().isPresent()) {
      return lastChoice(
          inner -> inner.searchedLength(path),
          (inner, best) -> inner.in(inner.where.lookingAt(element)).better(best, path, wanted));
    }
    return search(
        inner ->
            logic(
                Operator.OR,
                inner.work(Operator.AT_LEAST, inner.index(), inner.searchedLength(path)),
                inner.in(inner.where.lookingAt(element)).spell(wanted.condition())));
  }

  /** Returns the index at hand if its element is wanted more than the best so far, or else that. */
  private Spelled better(Spelled best, SlotPath list, SlotPath.First wanted) {
    Term order = wanted.order().orElseThrow();
    Spelled comesFirst =
        logic(
            Operator.OR,
            work(Operator.EQUAL, best, searchedLength(list)),
            work(Operator.LESS, spell(order), in(where.at(best)).spell(order)));
    return choose(logic(Operator.AND, spell(wanted.condition()), comesFirst), index(), best);
  }

  /** Without an index in the context, this refuses a list that depends on the element at hand. */
  private Spelled searchedLength(SlotPath list) {
    return in(where.from(where.self())).lengthOf(list);
  }

  private Spelled lengthOf(SlotPath path) {
    return path.slot().isList()
        ? aspect(path, Aspect.COUNT, Spelled.PLACE)
        : constant(path.slot().count());
  }

  private Spelled inFile(Spelled place) {
    return work(Operator.MINUS, place, fileStart());
  }
}
