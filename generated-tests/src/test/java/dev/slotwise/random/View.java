package dev.slotwise.random;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.io.ByteArrayOutputStream;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.BiFunction;
import java.util.function.Supplier;

/** A generated reader or writer of a drawing's root, driven by leaves. */
public final class View {
  private final Object root;
  private final JavaValues values;

  View(Object root, JavaValues values) {
    this.root = root;
    this.values = values;
  }

  /** Returns the reader or writer itself. */
  public Object binding() {
    return root;
  }

  /** Returns what converts the values of its accessors. */
  public JavaValues values() {
    return values;
  }

  /** Calls the getter. If that throws for want of a value, the result is {@link Value.Thrown}. */
  public Value get(Leaf leaf) {
    return outcome(() -> getAt(leaf, leaf.indices()));
  }

  /** Calls the setter, which throws {@link IllegalArgumentException} if it refuses the value. */
  public void set(Leaf leaf, Value value) {
    setAt(leaf, leaf.indices(), value);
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
    return viewOf(leaf.owner())
        .map(
            owner -> JavaValues.fromJava(leaf, call(owner, leaf.slot().name(), arguments(indices))))
        .orElse(new Value.Empty());
  }

  void setAt(Leaf leaf, List<Integer> indices, Value value) {
    List<Argument> arguments = new ArrayList<>(arguments(indices));
    arguments.add(values.toJava(leaf, value));
    call(viewOf(leaf.owner()).orElseThrow(), prefixed("set", leaf.slot().name()), arguments);
  }

  /** Calls a method that has no parameters and gives an integer or a boolean. */
  Value ask(Instance owner, String method) {
    return outcome(
        () ->
            viewOf(owner)
                .map(view -> call(view, method, List.of()))
                .<Value>map(
                    answer ->
                        answer instanceof Number number
                            ? new Value.Whole(BigInteger.valueOf(number.longValue()))
                            : new Value.Flag((Boolean) answer))
                .orElse(new Value.Empty()));
  }

  public void seal() {
    call(root, "seal", List.of());
  }

  /** Returns what {@code writeTo} writes, or nothing if it refuses. */
  public Optional<byte[]> written() {
    ByteArrayOutputStream out = new ByteArrayOutputStream();
    try {
      call(root, "writeTo", List.of(Argument.of(OutputStream.class, out)));
      return Optional.of(out.toByteArray());
    } catch (UncheckedIOException refused) {
      assertEquals(0, out.size(), "bytes written before the refusal");
      return Optional.empty();
    }
  }

  /** Reaches a leaf through the flat list of each array on the way. */
  Value getThroughLists(Leaf leaf) {
    return outcome(
        () ->
            viewOf(leaf.owner(), View::throughList)
                .map(owner -> JavaValues.fromJava(leaf, throughList(owner, leaf)))
                .orElse(new Value.Empty()));
  }

  /** Iterates over the array that a leaf is an element of. */
  List<Value> iterate(Leaf leaf) {
    List<Value> elements = new ArrayList<>();
    Object owner = viewOf(leaf.owner()).orElseThrow();
    for (Object element : (List<?>) call(owner, leaf.slot().name(), List.of())) {
      elements.add(JavaValues.fromJava(leaf, element));
    }
    return elements;
  }

  public static String prefixed(String prefix, String name) {
    return prefix + Character.toUpperCase(name.charAt(0)) + name.substring(1);
  }

  private Optional<?> viewOf(Instance instance) {
    return viewOf(
        instance, (owner, step) -> call(owner, step.slot().name(), arguments(step.indices())));
  }

  private Optional<?> viewOf(Instance instance, BiFunction<Object, Leaf, Object> getter) {
    Optional<?> view = Optional.of(root);
    for (Leaf step : instance.holder().map(Leaf::steps).orElse(List.of())) {
      view = view.flatMap(owner -> JavaValues.unwrapped(getter.apply(owner, step)));
    }
    return view;
  }

  private static Object throughList(Object owner, Leaf step) {
    Object reached = call(owner, step.slot().name(), List.of());
    if (step.slot().counts().isEmpty()) {
      return reached;
    }
    List<?> list = (List<?>) reached;
    assertEquals(step.slot().count(), list.size(), "size of the list");
    return list.get(step.element());
  }

  public static Value outcome(Supplier<Value> getter) {
    try {
      return getter.get();
    } catch (IllegalStateException noValue) {
      return new Value.Thrown();
    }
  }

  private static List<Argument> arguments(List<Integer> indices) {
    return indices.stream().map(index -> Argument.of(int.class, index)).toList();
  }

  private static Object call(Object receiver, String name, List<Argument> arguments) {
    return Argument.call(receiver.getClass(), receiver, name, arguments);
  }
}
