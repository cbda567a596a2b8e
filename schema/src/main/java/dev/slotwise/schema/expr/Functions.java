package dev.slotwise.schema.expr;

import dev.slotwise.schema.Layout;
import dev.slotwise.schema.Slot;
import dev.slotwise.schema.text.Phrases;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** Checks the call of a function. */
record Functions(Scope scope, TypeChecker types, PathChecker paths) {
  private static final List<String> PLAIN = List.of("min", "max", "align", "has", "size", "count");
  private static final List<String> OF_FILES =
      List.of("start", "end", "first", "index", "rest", "fileSize", "lastIndexOf");
  private static final int CRC_PARAMETERS = 5;

  Term call(Syntax call) {
    return switch (call.text()) {
      case "min" -> ofTwo(Operator.MIN, call);
      case "max" -> ofTwo(Operator.MAX, call);
      case "align" -> ofTwo(Operator.ALIGN, call);
      case "has" -> has(onlyArgument(call));
      case "size" -> size(paths.bytes(onlyArgument(call)));
      case "count" -> count(onlyArgument(call));
      default ->
          OF_FILES.contains(call.text())
              ? new FileFunctions(scope, types, paths).call(call)
              : digest(call);
    };
  }

  private Term ofTwo(Operator operator, Syntax call) {
    requireArguments(call, call.operands().size() == 2, "two numbers");
    Term left = types.number(call.operand(0));
    Term right = types.number(call.operand(1));
    if (operator == Operator.ALIGN
        && right instanceof Term.Literal literal
        && literal.value() < 1) {
      throw call.operand(1)
          .wrong(
              "aligns to " + literal.value(),
              "Give the number to round first, and then a step of 1 or more.");
    }
    return new Term.Binary(operator, left, right, scope.inChecksum());
  }

  static Syntax onlyArgument(Syntax call) {
    requireArguments(call, call.operands().size() == 1, "one slot");
    return call.operand(0);
  }

  private Term has(Syntax argument) {
    SlotPath path = paths.find(argument).path();
    if (path.last().first().isEmpty()
        && (path.slot().traits().when().isEmpty() || !path.last().isWhole())) {
      throw argument.wrong(
          "asks whether something without a @When is there",
          scope.layout().hasParts()
              ? "Give has a part or an overlay with a @When, or a call of first."
              : "Give has the name of an overlay with a @When.");
    }
    return new Term.Has(path);
  }

  private Term count(Syntax argument) {
    SlotPath path = paths.find(argument).path();
    SlotPath.Step step = path.last();
    if (step.isComplete()) {
      throw scope.layout().hasParts()
          ? argument.wrong(
              "counts what is no array or list",
              "Give count an array or a list. For bytes, use size.")
          : argument.wrong("counts what is no array", "Give count an array.");
    }
    return step.slot().isList()
        ? new Term.Count(path)
        : new Term.Literal(step.slot().countAfter(step.indexes().size()), false);
  }

  private static Term size(SlotPath path) {
    return path.isFixed()
        ? new Term.Literal(sizeOf(path.last()), false)
        : new Term.Place(Term.Place.Measure.SIZE, path);
  }

  private Term digest(Syntax call) {
    Algorithm algorithm = algorithmOf(call);
    if (!scope.inChecksum()) {
      throw call.wrong(
          "calls " + call.text() + " outside the value of a @Checksum",
          "Name the checksum's slot instead.");
    }
    if ((algorithm == Algorithm.SUM16 || algorithm == Algorithm.SUM32)
        && scope.layout().order().isEmpty()
        && scope.layout().bigEndianWhen().isEmpty()) {
      throw call.wrong(
          "adds up words, but its layout states no byte order", "Add order to @Layout.");
    }
    int skipped = algorithm == Algorithm.CRC ? CRC_PARAMETERS : 0;
    int left = call.operands().size() - skipped;
    requireArguments(
        call,
        left == 1 || left == 2,
        (skipped > 0 ? "width, poly, init, reflected, xorOut, and then " : "")
            + "a slot, or from and to");
    Optional<Crc> crc = skipped > 0 ? Optional.of(crcOf(call)) : Optional.empty();
    if (left == 1) {
      SlotPath path = paths.bytes(call.operand(skipped));
      if (!path.isFixed()) {
        return new Term.Digest(
            algorithm,
            fromHere(Term.Place.Measure.START, path),
            fromHere(Term.Place.Measure.END, path),
            crc);
      }
      Term start = startOf(path);
      return new Term.Digest(
          algorithm, start, plus(start, new Term.Literal(sizeOf(path.last()), false)), crc);
    }
    Term from = bound(call.operand(skipped), 0);
    return new Term.Digest(
        algorithm,
        from,
        bound(call.operand(skipped + 1), from instanceof Term.Literal least ? least.value() : 0),
        crc);
  }

  private static Term fromHere(Term.Place.Measure measure, SlotPath path) {
    return new Term.Binary(Operator.MINUS, new Term.Place(measure, path), Term.Fact.START, false);
  }

  private Algorithm algorithmOf(Syntax call) {
    for (Algorithm algorithm : Algorithm.values()) {
      if (algorithm.functionName().equals(call.text())) {
        return algorithm;
      }
    }
    List<String> all =
        Stream.of(
                PLAIN.stream(),
                scope.layout().hasParts() ? OF_FILES.stream() : Stream.<String>empty(),
                Stream.of(Algorithm.values()).map(Algorithm::functionName))
            .flatMap(names -> names)
            .toList();
    throw call.wrong(
        "calls " + call.text() + ", which is no function",
        "Name a slot without parentheses, or call one of " + String.join(", ", all) + ".");
  }

  private Term bound(Syntax syntax, long least) {
    Term term = types.place(syntax);
    Layout layout = scope.layout();
    // With parts, a sum may cover any bytes of the file, even those before the layout.
    if (term instanceof Term.Literal literal
        && !layout.hasParts()
        && (literal.value() < least || literal.value() > layout.size())) {
      throw syntax.wrong(
          literal.value() >= 0 && literal.value() < least
              ? "ends a sum before its start"
              : "has a bound outside 0 to " + layout.size(),
          "Count from the layout's start, and give the end as the first byte that is left out.");
    }
    return term;
  }

  private Crc crcOf(Syntax call) {
    long width = literal(call.operand(0), Long.SIZE);
    if (width < 1 || width > Long.SIZE) {
      throw call.operand(0).wrong("has a CRC of " + width + " bits", "Give a width from 1 to 64.");
    }
    if (!(types.truth(call.operand(3)) instanceof Term.Truth reflected)) {
      throw call.operand(3).wrong("computes a parameter of a CRC", "Write true or false.");
    }
    int bits = (int) width;
    return new Crc(
        bits,
        literal(call.operand(1), bits),
        literal(call.operand(2), bits),
        reflected.value(),
        literal(call.operand(4), bits));
  }

  private long literal(Syntax syntax, int bits) {
    if (!(types.number(syntax) instanceof Term.Literal literal)) {
      throw syntax.wrong("computes a parameter of a CRC", "Write it as a number.");
    }
    if (bits < Long.SIZE && literal.value() >>> bits != 0) {
      throw syntax.wrong(
          "has a parameter of more than " + bits + " bits",
          "Write it within the CRC's width; a polynomial leaves out its highest bit.");
    }
    return literal.value();
  }

  private static Term startOf(SlotPath path) {
    Term start =
        new Term.Literal(
            path.steps().stream().mapToLong(step -> step.slot().span().offset()).sum(), false);
    for (SlotPath.Step step : path.steps()) {
      for (int d = 0; d < step.indexes().size(); d++) {
        long stride = (long) step.slot().countAfter(d + 1) * step.slot().elementSize();
        Term index = step.indexes().get(d);
        start =
            plus(
                start,
                index instanceof Term.Literal literal
                    ? new Term.Literal(literal.value() * stride, false)
                    : new Term.Binary(
                        Operator.TIMES, index, new Term.Literal(stride, false), false));
      }
    }
    return start;
  }

  private static long sizeOf(SlotPath.Step step) {
    Slot slot = step.slot();
    return step.indexes().isEmpty()
        ? slot.span().size()
        : (long) slot.countAfter(step.indexes().size()) * slot.elementSize();
  }

  private static Term plus(Term left, Term right) {
    return left instanceof Term.Literal one && right instanceof Term.Literal other
        ? new Term.Literal(one.value() + other.value(), false)
        : new Term.Binary(Operator.PLUS, left, right, false);
  }

  static void requireArguments(Syntax call, boolean areRight, String wanted) {
    if (!areRight) {
      throw call.wrong(
          "gives " + call.text() + " " + Phrases.counted(call.operands().size(), "argument"),
          "Give it " + wanted + ".");
    }
  }
}
