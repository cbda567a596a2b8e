package dev.slotwise.processor.emit;

import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.CodeBlock;
import com.palantir.javapoet.TypeName;
import com.palantir.javapoet.TypeSpec;
import dev.slotwise.processor.names.Binding;
import dev.slotwise.schema.ByteLists;
import dev.slotwise.schema.Kind;
import dev.slotwise.schema.Part;
import dev.slotwise.schema.expr.Term;
import dev.slotwise.schema.text.Phrases;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import javax.lang.model.element.Modifier;

/** Where the elements of one part's list lie. The generated code keeps that in {@code places}. */
record ListPlaces(SlotRefs refs) {
  private static final String OWN_WALK =
      """
      constructor(String part, int start, long size, int limit, int count, long each, int head) {
        super(part, start, size, limit, count, each, head, $3L);
      }

      @Override boolean ends(int index, int from) {
        return $1L;
      }

      @Override int step(int index, int from) {
      $>$2L$<}
      """;

  private static final String KEPT =
      """
      /** The elements so far, which the givens of later ones read. */
      private final $1T kept = new ArrayList<>();

      synchronized void keep(int index, $2T view) {
        if (index == kept.size()) {
          kept.add(view);
        }
      }

      synchronized $2T earlier(int wanted, int index) {
        if (wanted >= index) {
          throw new IllegalStateException("it reads element " + wanted + " of its own list, which does not come before it");
        }
        return kept.get(wanted);
      }
      """;

  private static final String NAMING_ELEMENT =
      """
      try {
        $1L;
      } catch ($2L e) {
        throw $3L(part, index, e);
      }
      """;

  /** Returns the class of {@code places}, whose methods are final so that the JIT inlines them. */
  ClassName type() {
    ListClasses classes = new ListClasses(refs.scope());
    SharedGivens givens = new SharedGivens(refs);
    boolean isWalked = isWalked();
    ClassName parent =
        isWalked ? classes.walk() : refs.slot().isPacked() ? classes.packing() : classes.stride();
    if (!isWalked && givens.isEmpty()) {
      return parent;
    }
    return classes.inner(
        Phrases.capitalized(refs.slot().name()) + "Elements",
        "The elements of {@code " + refs.slot().name() + "}.",
        type -> {
          type.addModifiers(Modifier.FINAL).superclass(parent).addFields(givens.fields());
          return isWalked
              ? defineWalk(type, classes.members())
              : classes.members().addTo(type, ListClasses.CONSTRUCTOR + "}\n");
        });
  }

  /** Returns whether an element can be found only from the one before it. */
  boolean isWalked() {
    return isMeasured() || part().until().isPresent() || !part().before().isEmpty() || keeps();
  }

  /**
   * Returns where the element at {@code index} starts, in a list that is not walked. With a
   * constant stride, the JIT checks the bounds of a whole loop at once.
   */
  CodeBlock multiplied() {
    if (refs.slot().isPacked()) {
      return CodeBlock.of("places.find(index)");
    }
    Optional<Term> each = refs.partTerms().each();
    CodeBlock stride;
    if (refs.holdsNumbers()) {
      stride = refs.elementSize();
    } else if (each.isEmpty()) {
      stride = head();
    } else if (each.get() instanceof Term.Literal stated && stated.value() <= Integer.MAX_VALUE) {
      stride = CodeBlock.of("$L", stated.value());
    } else {
      stride = CodeBlock.of("(int) places.each");
    }
    return CodeBlock.of("places.start + index * $L", stride);
  }

  CodeBlock variable(Locals locals) {
    return locals.use("places", type());
  }

  CodeBlock declare() {
    return CodeBlock.of("$T places = $L;\n", type(), find());
  }

  /** Returns the places, of which an absent list has none. */
  CodeBlock find() {
    return CodeBlock.of("$L()", refs.helper("placesOf", type(), this::finding));
  }

  private CodeBlock finding() {
    CodeBlock.Builder code = CodeBlock.builder();
    refs.presence()
        .ifPresent(
            test ->
                code.add(
                    "if (!$L) {\n  return new $T($S, 0, 0, 0, 0, 1, 0);\n}\n",
                    test,
                    type(),
                    refs.title()));
    return code.add(new PartPlace(refs).declareStart())
        .add("return $L;\n", findFromStart())
        .build();
  }

  /** Returns the places of a list that is there, once its start is declared. */
  CodeBlock findFromStart() {
    PartPlace place = new PartPlace(refs);
    Locals locals = new Locals();
    CodeBlock limit = place.limit(locals);
    PartHelpers helpers = new PartHelpers(refs.scope());
    CodeBlock most =
        refs.slot().isPacked()
            ? CodeBlock.of("$T.MAX_VALUE", Integer.class)
            : CodeBlock.of("fileEnd - fileStart");
    CodeBlock body =
        CodeBlock.of(
            "long size = $L;\nint count = $L;\nlong each = $L;\nreturn $L;\n",
            place
                .statedSize()
                .map(size -> notNegative("size", size))
                .orElse(CodeBlock.of("(long) $L - start", limit)),
            place
                .stated("count", refs.partTerms().count(), part().count())
                .map(
                    count ->
                        CodeBlock.of(
                            "$L($S, $L, $L)", helpers.checkCount(), refs.title(), count, most))
                .orElse(CodeBlock.of("-1")),
            each(place),
            new SharedGivens(refs)
                .filled(
                    CodeBlock.of(
                        "new $T($S, $L, size, $L, count, each, $L)",
                        type(),
                        refs.title(),
                        locals.useInt("start"),
                        limit,
                        head())));
    return locals.helper(refs.scope(), refs.named("layOut"), type(), body, new Locals());
  }

  private CodeBlock each(PartPlace place) {
    if (refs.holdsNumbers()) {
      return refs.slot().isPacked() ? refs.constant("BITS") : refs.elementSize();
    }
    return place
        .stated("each", refs.partTerms().each(), part().each())
        .map(each -> notNegative("each", each))
        .orElseGet(this::head);
  }

  private CodeBlock head() {
    return holdsLayouts() ? new HeldLayout(refs).headSize() : CodeBlock.of("0");
  }

  private CodeBlock notNegative(String what, CodeBlock value) {
    return CodeBlock.of(
        "$L($S, $S, $L)", new PartHelpers(refs.scope()).notNegative(), refs.title(), what, value);
  }

  private TypeSpec.Builder defineWalk(TypeSpec.Builder type, ClassTemplates members) {
    boolean readsIndex =
        refs.partTerms().arguments().stream()
            .flatMap(argument -> argument.operands().stream())
            .flatMap(Term::walk)
            .anyMatch(term -> term == Term.Fact.INDEX);
    members.addTo(type, OWN_WALK, ends(), step(), readsIndex || keeps());
    if (keeps()) {
      ClassName view = refs.held(Binding.READER);
      members.addTo(type, KEPT, JdkTypes.generic(List.class, view), view);
    }
    return type;
  }

  private String ends() {
    List<String> reasons = new ArrayList<>();
    if (part().count().isPresent() || refs.presence().isPresent()) {
      reasons.add("index == count");
    }
    if (part().until().isPresent()) {
      reasons.add("from < 0");
    } else if (part().count().isEmpty()) {
      reasons.add("from == end");
    }
    if (!part().before().isEmpty()) {
      String mark = new PartHelpers(refs.scope()).constantOf(ByteLists.toArray(part().before()));
      reasons.add(
          "(%1$s.length <= end - from && %2$s(from - offset, %1$s))"
              .formatted(mark, new Storage(refs.scope()).comparer()));
    }
    return String.join(" || ", reasons);
  }

  private CodeBlock step() {
    CodeBlock.Builder code = CodeBlock.builder();
    PartHelpers helpers = new PartHelpers(refs.scope());
    if (!isMeasured()) {
      code.add("int to = skip(index, from, each);\n");
    } else if (holdsLayouts()) {
      code.add("$L(part, index, from, $L, end);\n", helpers.fit(), head());
    } else {
      code.add(
          "int to = from + $L + $L;\n",
          helpers.textLength(
              refs, CodeBlock.of("index"), CodeBlock.of("from"), CodeBlock.of("end")),
          PartHelpers.unitOf(refs.slot()));
    }
    TermCode until = new TermCode(refs, TermCode.Stage.IN_LIST);
    Optional<CodeBlock> isLast = refs.partTerms().until().map(until::codeOf);
    if (holdsLayouts() && (isMeasured() || keeps() || isLast.isPresent())) {
      code.add(open(isMeasured() || keeps() || until.locals().has(Spot.IT_VIEW)));
    }
    return code.add(
            isLast
                .map(test -> namingElement(CodeBlock.of("return $L ? ~to : to", call(until, test))))
                .orElse(CodeBlock.of("return to;\n")))
        .build();
  }

  private CodeBlock open(boolean isRead) {
    CodeBlock view =
        new HeldLayout(refs).open(Binding.READER, Map.of("places", () -> CodeBlock.of("this")));
    CodeBlock.Builder code = CodeBlock.builder();
    code.add(
        isRead
            ? CodeBlock.of("$T view = $L;\n", refs.held(Binding.READER), view)
            : CodeBlock.of("$L;\n", view));
    if (isMeasured()) {
      code.add("int bytes;\n")
          .add(namingElement(CodeBlock.of("bytes = view.byteSize()")))
          .add(
              refs.slot().layout().size() == 0
                  ? "int to = skip(index, from, bytes);\n"
                  : "int to = from + bytes;\n");
    }
    return code.add(keeps() ? "keep(index, view);\n" : "").build();
  }

  /**
   * The condition stands in a method of the view, where the walk's names hide none of the user's.
   */
  private CodeBlock call(TermCode until, CodeBlock test) {
    return until
        .locals()
        .helper(
            refs.scope(),
            refs.named("isLastOf"),
            TypeName.BOOLEAN,
            CodeBlock.of("return $L;\n", test),
            new Locals(),
            Map.of(
                "places",
                () -> CodeBlock.of("this"),
                Spot.IT_HOLDER,
                () -> refs.scope().code("Reader.this"),
                Spot.IT_INDEX,
                () -> CodeBlock.of("index"),
                Spot.IT_START,
                () -> CodeBlock.of("from"),
                Spot.IT_END,
                () -> CodeBlock.of("to"),
                Spot.IT_VIEW,
                () -> CodeBlock.of("view")));
  }

  private CodeBlock namingElement(CodeBlock statement) {
    return refs.scope()
        .code(
            NAMING_ELEMENT,
            statement,
            refs.scope().code("ArithmeticException | IllegalStateException"),
            new PartHelpers(refs.scope()).faultWithin());
  }

  /**
   * Returns the statements that declare {@code at}, and any {@code size}, for an element's codec.
   */
  CodeBlock declareValue(Locals locals) {
    CodeBlock from = locals.useInt("from");
    if (refs.slot().isPacked()) {
      return refs.declareAt(
          CodeBlock.of(
              "8L * ($L - offset) + (long) $L * $L % 8",
              from, locals.useInt("index"), refs.constant("BITS")));
    }
    CodeBlock at = refs.declareAt(CodeBlock.of("$L - offset", from));
    if (refs.holdsNumbers()) {
      return at;
    }
    PartHelpers helpers = new PartHelpers(refs.scope());
    CodeBlock size =
        isMeasured()
            ? helpers.textLength(
                refs, locals.useInt("index"), from, CodeBlock.of("$L.end", variable(locals)))
            : helpers.inWholeUnits(
                refs,
                () -> locals.useInt("index"),
                CodeBlock.of("(int) $L.each", variable(locals)));
    return CodeBlock.of("$Lint size = $L;\n", at, size);
  }

  /** Returns whether the size of an element is found only by looking at it. */
  private boolean isMeasured() {
    return part().each().isEmpty()
        && (holdsLayouts() ? !refs.slot().layout().tail().isEmpty() : !refs.holdsNumbers());
  }

  private boolean keeps() {
    return refs.partTerms().readsOwnElements();
  }

  private boolean holdsLayouts() {
    return refs.slot().kind() == Kind.LAYOUT;
  }

  private Part part() {
    return refs.slot().part();
  }
}
