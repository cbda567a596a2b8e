package dev.slotwise.processor.emit;

import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.CodeBlock;
import com.palantir.javapoet.NameAllocator;
import com.palantir.javapoet.TypeName;
import com.palantir.javapoet.TypeVariableName;
import com.palantir.javapoet.WildcardTypeName;
import dev.slotwise.processor.names.Binding;
import dev.slotwise.schema.Slot;
import dev.slotwise.schema.expr.Operator;
import dev.slotwise.schema.expr.SlotPath;
import dev.slotwise.schema.expr.Term;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.IntUnaryOperator;
import java.util.function.Supplier;
import java.util.stream.Stream;

/** Follows a path through parts, givens and searches, and gathers the statements that takes. */
final class PathSteps {
  private static final CodeBlock NOTHING = CodeBlock.of("");

  private static final String POSITION_OF =
      """
      static int positionOf(String list, IntUnaryOperator positions, int index) {
        int position = positions.applyAsInt(index);
        if (position < 0) {
          throw new IllegalStateException(list + " has no element " + index);
        }
        return position;
      }
      """;

  private static final String ELEMENT_AT =
      """
      static $1T elementAt($2T list, int index) {
        try {
          return list.get(index);
        } catch (IndexOutOfBoundsException e) {
          throw new IllegalStateException(e.getMessage(), e);
        }
      }
      """;

  private static final String FOUND =
      """
      static int found(String list, int index) {
        if (index < 0) {
          throw new IllegalStateException("no element of " + list + " meets the condition");
        }
        return index;
      }
      """;

  private final TermCode terms;
  private final ClassScope scope;
  private final CodeBlock.Builder code = CodeBlock.builder();
  private final NameAllocator names = new NameAllocator();

  /** The variable for each value that has one. */
  private final Map<CodeBlock, CodeBlock> declared = new HashMap<>();

  PathSteps(TermCode terms) {
    this.terms = terms;
    this.scope = terms.scope();
    Stream.of(Spot.IT_INDEX, Spot.IT_VIEW).forEach(names::newName);
  }

  CodeBlock statements() {
    return code.build();
  }

  void add(CodeBlock statements) {
    code.add(statements);
  }

  /** Takes so many of a path's steps. */
  Spot follow(SlotPath path, int steps) {
    Spot spot = Spot.ofThis();
    for (int i = 0; i < steps; i++) {
      SlotPath.Step step = path.steps().get(i);
      if (step.isIt()) {
        spot = Spot.ofIt(refsOf(step), terms.locals());
      } else {
        spot = i == 0 && terms.isOwnElement(path) ? earlierElement(step) : take(step, spot);
      }
    }
    return spot;
  }

  SlotRefs refsOf(SlotPath.Step step) {
    return new SlotRefs(scope, step.owner(), step.slot()).anywhere();
  }

  private Spot take(SlotPath.Step step, Spot holder) {
    SlotRefs refs = refsOf(step);
    if (!step.slot().isStored()) {
      return given(refs, holder);
    }
    if (step.slot().isPart()) {
      return step.isWhole()
          ? wholePart(refs, holder)
          : element(refs, holder, indexesOf(step, holder).get(0), this);
    }
    checkPresence(refs, holder);
    return slot(refs, holder, indexesOf(step, holder));
  }

  private List<CodeBlock> indexesOf(SlotPath.Step step, Spot holder) {
    String name = step.slot().name() + "Index";
    if (step.first().isPresent()) {
      CodeBlock found =
          CodeBlock.of(
              "$L($S, $L)",
              scope.helper(FOUND),
              refsOf(step).title(),
              new Search(terms, step).indexIn(holder));
      return List.of(declare(TypeName.INT, name, found));
    }
    return step.indexes().stream()
        .map(
            index ->
                index instanceof Term.Literal
                    ? terms.codeOf(index)
                    : declare(TypeName.INT, name, CodeBlock.of("(int) $L", terms.codeOf(index))))
        .toList();
  }

  void checkPresence(SlotRefs refs, Spot holder) {
    if (refs.presence().isPresent()) {
      code.add(refs.checkPresence(Spot.before(holder.view().get())));
    }
  }

  private Spot given(SlotRefs refs, Spot holder) {
    Supplier<CodeBlock> view = () -> Spot.callGetter(holder.view().get(), refs, NOTHING);
    Supplier<Expression> start =
        () ->
            GivenValue.isKeptAsOffset(refs.slot())
                ? ask(refs, PartOffsets.Question.START, holder)
                : startOf(refs, view.get());
    return new Spot(
        holder.view(), () -> NOTHING, start, () -> plus(start, sizeOf(refs, view)), view, start);
  }

  private Spot wholePart(SlotRefs refs, Spot holder) {
    Supplier<CodeBlock> getter =
        () -> {
          checkPresence(refs, holder);
          return Spot.callGetter(holder.view().get(), refs, NOTHING);
        };
    Supplier<Expression> start = () -> ask(refs, PartOffsets.Question.START, holder);
    return opened(
        refs, holder, NOTHING, start, () -> ask(refs, PartOffsets.Question.END, holder), getter);
  }

  /**
   * Returns an element of a list. What is the same for every element is declared in {@code once}.
   */
  Spot element(SlotRefs refs, Spot holder, CodeBlock index, PathSteps once) {
    Supplier<CodeBlock> getter =
        () -> {
          TypeName list =
              JdkTypes.generic(List.class, WildcardTypeName.subtypeOf(refs.held(Binding.READER)));
          CodeBlock all = Spot.callGetter(holder.view().get(), refs, NOTHING);
          return CodeBlock.of(
              "$L($L, $L)",
              elementAt(),
              once.declare(list, refs.slot().name() + "List", all),
              index);
        };
    return opened(
        refs,
        holder,
        index,
        memoized(() -> position(refs, once.positions(refs, holder, true), index)),
        memoized(() -> position(refs, once.positions(refs, holder, false), index)),
        getter);
  }

  /** Declares where the elements of a list start, or where they end. */
  CodeBlock positions(SlotRefs refs, Spot holder, boolean starts) {
    return declare(
        ClassName.get(IntUnaryOperator.class),
        refs.slot().name() + (starts ? "Starts" : "Ends"),
        ask(refs, starts ? PartOffsets.Question.STARTS : PartOffsets.Question.ENDS, holder).code());
  }

  private Expression position(SlotRefs refs, CodeBlock positions, CodeBlock index) {
    return Spot.number(
        CodeBlock.of("$L($S, $L, $L)", scope.helper(POSITION_OF), refs.title(), positions, index));
  }

  private String elementAt() {
    TypeVariableName element = TypeVariableName.get("T");
    return scope.helperNamed(
        "elementAt",
        "elementAt",
        () ->
            scope
                .templates()
                .method(ELEMENT_AT, element, JdkTypes.generic(List.class, element))
                .addTypeVariable(element));
  }

  private Spot opened(
      SlotRefs refs,
      Spot holder,
      CodeBlock index,
      Supplier<Expression> start,
      Supplier<Expression> end,
      Supplier<CodeBlock> getter) {
    Supplier<CodeBlock> view = memoized(() -> declareView(refs, getter.get()));
    Supplier<Expression> base =
        memoized(
            () -> {
              if (refs.slot().layout().hasParts()) {
                return startOf(refs, view.get());
              }
              // The getter makes the checks of opening.
              code.add("$L;\n", getter.get());
              return start.get();
            });
    return new Spot(holder.view(), () -> index, start, end, view, base);
  }

  private Spot earlierElement(SlotPath.Step step) {
    SlotRefs refs = refsOf(step);
    CodeBlock places = new ListPlaces(refs).variable(terms.locals());
    CodeBlock index = indexesOf(step, Spot.ofThis()).get(0);
    CodeBlock view =
        declareView(
            refs,
            CodeBlock.of("$L.earlier($L, $L)", places, index, terms.locals().useInt("index")));
    Supplier<Expression> start = () -> startOf(refs, view);
    CodeBlock size =
        step.slot().part().each().isPresent()
            ? CodeBlock.of("(int) $L.each", places)
            : sizeOf(refs, () -> view);
    return new Spot(
        () -> Spot.THIS, () -> index, start, () -> plus(start, size), () -> view, start);
  }

  /** Returns a slot of a head, or a row or an element of it. */
  Spot slot(SlotRefs refs, Spot holder, List<CodeBlock> indexes) {
    Slot slot = refs.slot();
    List<String> padded = new ArrayList<>(indexes.stream().map(CodeBlock::toString).toList());
    padded.addAll(Collections.nCopies(slot.dimensions().size() - indexes.size(), "0"));
    CodeBlock at =
        indexes.isEmpty()
            ? refs.constant("OFFSET")
            : CodeBlock.of(slot.isPacked() ? "(int) ($L / 8)" : "$L", refs.at(padded));
    CodeBlock size =
        indexes.isEmpty()
            ? refs.constant("SIZE")
            : CodeBlock.of("$L", slot.countAfter(indexes.size()) * slot.elementSize());
    Supplier<Expression> start = () -> plus(holder.base(), at);
    Supplier<Expression> base = memoized(() -> withMagic(refs, start.get()));
    CodeBlock arguments = CodeBlock.join(indexes, ", ");
    Supplier<CodeBlock> view =
        memoized(
            () -> {
              if (!slot.layout().hasParts()) {
                return declare(
                    refs.held(Binding.READER),
                    slot.name() + "View",
                    CodeBlock.of(
                        "$T.viewOf(array, buffer, $L)",
                        refs.held(Binding.READER),
                        base.get().code()));
              }
              if (MagicMethods.mayLackMagic(slot)) {
                withMagic(refs, start.get());
              }
              return declareView(refs, Spot.callGetter(holder.view().get(), refs, arguments));
            });
    return new Spot(holder.view(), () -> arguments, start, () -> plus(start, size), view, base);
  }

  private Expression withMagic(SlotRefs refs, Expression start) {
    if (MagicMethods.mayLackMagic(refs.slot())) {
      code.add(
          refs.checkPresence(
              new HeldLayout(refs).hasMagicAt(start.code()), "its magic is in place"));
    }
    return start;
  }

  private CodeBlock declareView(SlotRefs refs, CodeBlock getter) {
    Slot slot = refs.slot();
    return declare(
        refs.held(Binding.READER),
        slot.name() + "View",
        CodeBlock.of(slot.isOptional() ? "$L.orElseThrow()" : "$L", getter));
  }

  private CodeBlock declare(TypeName type, String wanted, CodeBlock value) {
    return declared.computeIfAbsent(
        value,
        unused -> {
          String name = names.newName(wanted);
          code.add("$T $L = $L;\n", type, name, value);
          return CodeBlock.of("$L", name);
        });
  }

  private static Expression ask(SlotRefs refs, PartOffsets.Question question, Spot holder) {
    return Spot.number(PartOffsets.call(refs, question, holder.view().get()));
  }

  private static Expression startOf(SlotRefs refs, CodeBlock view) {
    return Spot.number(CodeBlock.of("$T.startOf($L)", refs.held(Binding.OFFSETS), view));
  }

  private static CodeBlock sizeOf(SlotRefs refs, Supplier<CodeBlock> view) {
    return refs.slot().layout().hasParts()
        ? CodeBlock.of("$L.byteSize()", view.get())
        : new HeldLayout(refs).headSize();
  }

  private static Expression plus(Supplier<Expression> position, CodeBlock bytes) {
    return Expression.infix(position.get(), Operator.PLUS, Spot.number(bytes));
  }

  private static <T> Supplier<T> memoized(Supplier<T> supplier) {
    List<T> made = new ArrayList<>();
    return () -> {
      if (made.isEmpty()) {
        made.add(supplier.get());
      }
      return made.get(0);
    };
  }
}
