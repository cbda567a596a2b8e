package dev.slotwise.schema.expr;

import dev.slotwise.schema.Slot;
import java.util.Optional;

/** Checks the call of a function that only a layout with parts can answer. */
record FileFunctions(Scope scope, TypeChecker types, PathChecker paths) {

  Term call(Syntax call) {
    scope.requireParts(call);
    return switch (call.text()) {
      case "start" ->
          call.operands().isEmpty()
              ? Term.Fact.START
              : start(paths.bytes(Functions.onlyArgument(call)));
      case "end" ->
          new Term.Place(Term.Place.Measure.END, paths.bytes(Functions.onlyArgument(call)));
      case "rest" ->
          fact(
              call,
              Term.Fact.REST,
              scope.part().isPresent(),
              "Use it in the size, count, each, until, with or @When of a part. Elsewhere, count back from fileSize().");
      case "index" ->
          fact(call, Term.Fact.INDEX, scope.hasIndex(), "Use it in the with of a list.");
      case "fileSize" -> fact(call, Term.Fact.FILE_SIZE, true, "");
      default -> lastIndexOf(call);
    };
  }

  private Term start(SlotPath path) {
    boolean isOwn =
        path.steps().size() == 1
            && path.last().isWhole()
            && scope.part().map(Slot::name).equals(Optional.of(path.slot().name()));
    return isOwn ? Term.Fact.PART_START : new Term.Place(Term.Place.Measure.START, path);
  }

  private static Term fact(Syntax call, Term.Fact fact, boolean isKnown, String remedy) {
    Functions.requireArguments(call, call.operands().isEmpty(), "none");
    if (!isKnown) {
      throw call.wrong("calls " + call.text() + " where it has no meaning", remedy);
    }
    return fact;
  }

  private Term lastIndexOf(Syntax call) {
    Functions.requireArguments(call, !call.operands().isEmpty(), "the bytes to look for");
    return new Term.LastIndexOf(call.operands().stream().map(this::oneByte).toList());
  }

  private int oneByte(Syntax syntax) {
    if (types.number(syntax) instanceof Term.Literal literal
        && literal.value() >>> Byte.SIZE == 0) {
      return (int) literal.value();
    }
    throw syntax.wrong("looks for what is no byte", "Write each byte as a number from 0 to 255.");
  }
}
