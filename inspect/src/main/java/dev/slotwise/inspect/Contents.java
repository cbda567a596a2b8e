package dev.slotwise.inspect;

import dev.slotwise.schema.Kind;
import dev.slotwise.schema.Limits;
import dev.slotwise.schema.Slot;
import dev.slotwise.schema.expr.Argument;
import dev.slotwise.schema.text.Phrases;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;

/**
 * Opens what a part holds, or one element of that, in the room from {@code start} to {@code end}.
 */
record Contents(Placement part, NodePath path, long start, long end) {

  /** Opens a layout. That checks its head and its magic, and leaves its tail alone. */
  LayoutNode layout(Evaluator givens) {
    Frame outer = part.owner.frame;
    Shape shape = part.owner.shape.nestedIn(part.slot);
    requireRoom(shape.layout.size());
    if (outer.depth() >= Limits.NESTING) {
      throw new Misplaced(
          path, "lies more than " + Limits.NESTING + " parts deep, at offset " + start);
    }
    Map<String, Long> numbers = new HashMap<>();
    Map<String, LayoutNode> views = new HashMap<>();
    for (Argument argument : part.plan.arguments()) {
      try {
        if (argument instanceof Argument.OfView view) {
          views.put(view.given().name(), (LayoutNode) givens.nodeAt(view.path().steps()));
        } else {
          numbers.put(
              argument.given().name(), givens.number(((Argument.OfValue) argument).value()));
        }
      } catch (InspectException cause) {
        throw Placement.failed(
            path, "with", part.plan.terms().entryFor(argument.given()).orElseThrow(), cause);
      }
    }
    boolean isFile = part.slot.part().isFile();
    Frame frame =
        new Frame(
            isFile ? start : outer.fileStart(),
            isFile ? end : outer.fileEnd(),
            end,
            outer.depth() + 1,
            numbers,
            views);
    LayoutNode node = new LayoutNode(part.owner.source, part.way, path, start, shape, frame);
    Optional<MagicNode> wrong = MagicSearch.quick(node);
    if (wrong.isPresent()) {
      throw Misplaced.notA(node, wrong.get());
    }
    return node;
  }

  /**
   * Opens a value.
   *
   * @param index its place in a list, which decides the bits of a packed one
   * @param fillsRoom whether its length is stated, so that nothing has to be searched for
   */
  ValueNode value(Shape.Field field, int index, boolean fillsRoom) {
    Slot slot = field.slot();
    Optional<Ending> ending = fillsRoom ? Optional.empty() : Ending.of(slot, end);
    long size =
        ending.isPresent() ? ending.get().sizeFrom(part.owner.source, start, path) : end - start;
    if (slot.kind() == Kind.TEXT && size > Limits.BYTES) {
      throw new Misplaced(
          path,
          "has %s at offset %s, and the limit for text is 1 GiB"
              .formatted(Phrases.bytes(size), start));
    }
    return new ValueNode(new Member(part.owner, field, 0, index), path, start, size, ending);
  }

  void requireRoom(long size) {
    if (size > end - start) {
      throw new Misplaced(path, part.owner.frame.shortfall(size, start, end));
    }
  }
}
