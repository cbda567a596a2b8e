package dev.slotwise.inspect;

import dev.slotwise.inspect.Evaluator.Extent;
import dev.slotwise.inspect.Evaluator.Picked;
import dev.slotwise.schema.Kind;
import dev.slotwise.schema.Slot;
import dev.slotwise.schema.expr.SlotPath;
import dev.slotwise.schema.expr.SlotPath.Step;
import dev.slotwise.schema.expr.Term;
import dev.slotwise.schema.text.Phrases;
import java.util.List;
import java.util.Optional;
import java.util.OptionalLong;

/**
 * Follows the paths within an expression. Whatever is absent on the way is an error of the file.
 */
record PathFollower(Evaluator evaluator) {

  Picked follow(List<Step> steps) {
    Picked picked = new Picked(evaluator.scope(), OptionalLong.empty());
    for (int i = 0; i < steps.size(); i++) {
      Step step = steps.get(i);
      if (step.isIt()) {
        picked = evaluator.it().orElseThrow();
      } else if (i == 0 && isOfOwnList(step)) {
        picked = earlierElement(step);
      } else {
        picked = pick((LayoutNode) picked.node(), step);
      }
    }
    return picked;
  }

  boolean has(SlotPath path) {
    LayoutNode owner = ownerOf(path);
    Step step = path.last();
    boolean isPresent = isPresent(owner, step.slot());
    if (step.first().isEmpty() || (!isPresent && step.slot().isList())) {
      return isPresent;
    }
    return search(member(owner, step), step).isPresent();
  }

  long count(SlotPath path) {
    LayoutNode owner = ownerOf(path);
    if (!isPresent(owner, path.slot())) {
      return 0;
    }
    ArrayNode list = (ArrayNode) member(owner, path.last());
    list.damage().ifPresent(Node::requireApplying);
    return list.length();
  }

  long startOf(SlotPath path) {
    if (isWholePart(path)) {
      return presentPart(path).start();
    }
    return isPlacedByStride(path)
        ? extentByStride(path).start()
        : follow(path.steps()).node().offset();
  }

  Extent extentOf(SlotPath path) {
    if (isWholePart(path)) {
      Placement part = presentPart(path);
      return new Extent(part.start(), part.extent());
    }
    if (isPlacedByStride(path)) {
      return extentByStride(path);
    }
    Picked picked = follow(path.steps());
    Node node = picked.node();
    return new Extent(
        node.offset(),
        picked
            .each()
            .orElseGet(() -> node instanceof LayoutNode layout ? layout.measure() : node.size()));
  }

  /** An element of a known size is placed without being opened, so its magic does not matter. */
  private boolean isPlacedByStride(SlotPath path) {
    Step step = path.last();
    Slot slot = step.slot();
    boolean isEarlier = path.steps().size() == 1 && isOfOwnList(step);
    return slot.isList()
        && slot.kind() == Kind.LAYOUT
        && !step.isIt()
        && !step.indexes().isEmpty()
        && !isEarlier
        && (slot.part().each().isPresent() || slot.layout().tail().isEmpty());
  }

  private Extent extentByStride(SlotPath path) {
    PartList list = (PartList) member(ownerOf(path), path.last());
    int index = (int) evaluator.number(path.last().indexes().get(0));
    requireElement(list, index);
    long stride = list.each().orElse(list.slot().layout().size());
    return new Extent(list.offset() + index * stride, stride);
  }

  private static boolean isWholePart(SlotPath path) {
    return path.slot().isPart() && path.last().isWhole();
  }

  private Placement presentPart(SlotPath path) {
    Placement part = ownerOf(path).placementOf(path.slot());
    if (!part.isPresent()) {
      part.node().requireApplying();
    }
    return part;
  }

  LayoutNode ownerOf(SlotPath path) {
    return (LayoutNode) follow(path.steps().subList(0, path.steps().size() - 1)).node();
  }

  private static boolean isPresent(LayoutNode owner, Slot slot) {
    if (slot.isPart()) {
      return owner.placementOf(slot).isPresent();
    }
    Optional<Absence> absence = owner.member(slot).absence();
    if (absence.filter(Absence::isError).isPresent()) {
      throw new InspectException(absence.get().reason());
    }
    return absence.isEmpty();
  }

  private Picked pick(LayoutNode owner, Step step) {
    Node node = member(owner, step);
    OptionalLong each = step.isWhole() ? OptionalLong.empty() : eachOf(node);
    if (step.first().isPresent()) {
      String searched = node.path().toString();
      node =
          search(node, step)
              .orElseThrow(() -> new InspectException("first finds nothing in " + searched));
    }
    for (Term index : step.indexes()) {
      node = element((ArrayNode) node, (int) evaluator.number(index));
    }
    return new Picked(node, each);
  }

  private static Node member(LayoutNode owner, Step step) {
    return there(
        step.slot().isPart()
            ? owner.placementOf(step.slot()).nodeForExpressions()
            : owner.child(step.slot()));
  }

  private Optional<Node> search(Node list, Step step) {
    SlotPath.First wanted = step.first().orElseThrow();
    Optional<Node> found = Optional.empty();
    long least = 0;
    for (Node element : list.children()) {
      Evaluator onElement = evaluator.lookingAt(there(element), eachOf(list));
      if (!onElement.holds(wanted.condition())) {
        continue;
      }
      if (wanted.order().isEmpty()) {
        return Optional.of(element);
      }
      long order = onElement.number(wanted.order().get());
      if (found.isEmpty() || order < least) {
        found = Optional.of(element);
        least = order;
      }
    }
    return found;
  }

  private static Node element(ArrayNode array, int index) {
    requireElement(array, index);
    return there(array.element(index));
  }

  private static void requireElement(ArrayNode array, int index) {
    if (!array.has(index)) {
      array.damage().ifPresent(Node::requireApplying);
      throw new InspectException(
          "%s has %s, and no [%s]"
              .formatted(array.path(), Phrases.counted(array.length(), "element"), index));
    }
  }

  /**
   * A number whose byte order is unknown, or text with half a unit, has a place all the same. It
   * fails only when it is read.
   */
  private static Node there(Node node) {
    if (!(node instanceof ValueNode value) || value.member.absence().isPresent()) {
      node.requireApplying();
    }
    return node;
  }

  private boolean isOfOwnList(Step step) {
    return evaluator.opening().isPresent()
        && evaluator.part().orElseThrow().plan.terms().isOwnElement(new SlotPath(List.of(step)));
  }

  private Picked earlierElement(Step step) {
    Evaluator.Opening opening = evaluator.opening().orElseThrow();
    long index = evaluator.number(step.indexes().get(0));
    if (index >= opening.index()) {
      throw new InspectException("it reads the element " + index + ", which is no earlier one");
    }
    return new Picked(opening.list().element((int) index), opening.list().each());
  }

  private static OptionalLong eachOf(Node list) {
    return list instanceof PartList part ? part.each() : OptionalLong.empty();
  }
}
