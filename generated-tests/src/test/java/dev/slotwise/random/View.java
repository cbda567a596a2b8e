package dev.slotwise.random;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.util.ArrayList;
import java.util.List;

/** A generated reader or writer of a drawing's root, driven by leaves. */
public final class View {
  private final Object root;
  private final JavaValues values;

  View(Object root, JavaValues values) {
    this.root = root;
    this.values = values;
  }

  /** Calls the getter. A bare enum's throws on an unknown code. */
  public Value get(Leaf leaf) {
    return getAt(leaf, leaf.last().indices());
  }

  /** Calls the setter, which throws {@link IllegalArgumentException} if it refuses the value. */
  public void set(Leaf leaf, Value value) {
    setAt(leaf, leaf.last().indices(), value);
  }

  /** Returns a copy of the bytes. */
  public byte[] toByteArray() {
    return (byte[]) call(root, "toByteArray", List.of());
  }

  @Override
  public String toString() {
    return root.toString();
  }

  Value getAt(Leaf leaf, List<Integer> indices) {
    return values.fromJava(
        leaf, call(ownerOf(leaf), leaf.last().slot().name(), arguments(indices)));
  }

  void setAt(Leaf leaf, List<Integer> indices, Value value) {
    String name = leaf.last().slot().name();
    List<Argument> arguments = new ArrayList<>(arguments(indices));
    arguments.add(values.toJava(leaf, value));
    call(
        ownerOf(leaf),
        "set" + Character.toUpperCase(name.charAt(0)) + name.substring(1),
        arguments);
  }

  /** Reaches a leaf through the flat list of each array on the way. */
  Value getThroughLists(Leaf leaf) {
    Object reached = root;
    for (Leaf.Step step : leaf.steps()) {
      reached = call(reached, step.slot().name(), List.of());
      if (!step.slot().counts().isEmpty()) {
        List<?> list = (List<?>) reached;
        assertEquals(step.slot().count(), list.size(), "size of the list");
        reached = list.get(step.element());
      }
    }
    return values.fromJava(leaf, reached);
  }

  /** Iterates over the array that a leaf is an element of. */
  List<Value> iterate(Leaf leaf) {
    List<Value> elements = new ArrayList<>();
    for (Object element : (List<?>) call(ownerOf(leaf), leaf.last().slot().name(), List.of())) {
      elements.add(values.fromJava(leaf, element));
    }
    return elements;
  }

  private Object ownerOf(Leaf leaf) {
    Object owner = root;
    for (Leaf.Step step : leaf.steps().subList(0, leaf.steps().size() - 1)) {
      owner = call(owner, step.slot().name(), arguments(step.indices()));
    }
    return owner;
  }

  private static List<Argument> arguments(List<Integer> indices) {
    return indices.stream().map(index -> Argument.of(int.class, index)).toList();
  }

  private static Object call(Object receiver, String name, List<Argument> arguments) {
    return Argument.call(receiver.getClass(), receiver, name, arguments);
  }
}
