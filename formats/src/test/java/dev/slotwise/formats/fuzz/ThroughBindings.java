package dev.slotwise.formats.fuzz;

import static com.google.common.truth.Truth.assertThat;
import static com.google.common.truth.Truth.assertWithMessage;

import dev.slotwise.schema.Layout;
import dev.slotwise.schema.Slot;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.nio.ByteBuffer;
import java.util.ArrayDeque;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Queue;
import java.util.function.Predicate;
import java.util.stream.Stream;

/** Calls every method of a reader that takes no argument, and so on for all that those return. */
final class ThroughBindings {
  /** Many pointers may lead to one table, and a plain walk would read it for each. */
  private static final int MOST_VALUES = 20_000;

  private static final int MOST_ELEMENTS = 40;

  private final Method wrapReader;
  private final Method wrapWriter;
  private final Optional<Method> seal;
  private final Map<Class<?>, List<Method>> getters = new HashMap<>();

  ThroughBindings(Class<?> type, Layout root) throws ReflectiveOperationException {
    Class<?> writer = Class.forName(type.getName() + "Writer");
    wrapReader = Class.forName(type.getName() + "Reader").getMethod("wrap", byte[].class);
    wrapWriter = writer.getMethod("wrap", byte[].class);
    seal = root.reachesChecksum() ? Optional.of(writer.getMethod("seal")) : Optional.empty();
    for (Layout layout : root.withAllNested()) {
      Class<?> reader = Class.forName(layout.name() + "Reader");
      // A given leads back up, and checkMagic() to the same view.
      List<String> givens = layout.givens().stream().map(Slot::name).toList();
      getters.put(
          reader,
          Stream.of(reader.getMethods())
              .filter(
                  method ->
                      method.getParameterCount() == 0 && method.getDeclaringClass() != Object.class)
              .filter(method -> !Modifier.isStatic(method.getModifiers()) && !method.isBridge())
              .filter(method -> !givens.contains(method.getName()))
              .filter(method -> !method.getName().equals("checkMagic"))
              .sorted(Comparator.comparing(Method::getName))
              .toList());
    }
  }

  void walk(byte[] file) {
    Queue<Object> waiting = new ArrayDeque<>();
    open(wrapReader, file).ifPresent(waiting::add);
    for (int i = 0; i < MOST_VALUES && !waiting.isEmpty(); i++) {
      Object value = waiting.remove();
      if (value instanceof Optional<?> optional) {
        optional.ifPresent(waiting::add);
      } else if (value instanceof List<?> list) {
        walkList(list, waiting);
      } else {
        for (Method getter : getters.getOrDefault(value.getClass(), List.of())) {
          call(getter, value).filter(this::holdsMore).ifPresent(waiting::add);
        }
      }
    }
  }

  /** Returns a sealed copy, unless the file cannot be opened or sealed. */
  Optional<ByteBuffer> sealed(byte[] file) {
    byte[] copy = file.clone();
    Optional<Object> writer = open(wrapWriter, copy);
    if (writer.isPresent() && (seal.isEmpty() || call(seal.get(), writer.get()).isPresent())) {
      return Optional.of(ByteBuffer.wrap(copy));
    }
    assertWithMessage("the file after a seal that failed").that(copy).isEqualTo(file);
    return Optional.empty();
  }

  /** Every element is opened, but only the first few and the last are read. */
  private void walkList(List<?> list, Queue<Object> waiting) {
    try {
      int count = 0;
      for (Object element : list) {
        if (count++ < MOST_ELEMENTS && holdsMore(element)) {
          waiting.add(element);
        }
      }
      assertThat(list.size()).isEqualTo(count);
      if (!list.isEmpty()) {
        waiting.add(list.get(count - 1));
      }
    } catch (IllegalStateException broken) {
      FormatFuzzTarget.requireFitMessage(broken);
    }
  }

  private boolean holdsMore(Object value) {
    return value instanceof List
        || value instanceof Optional
        || getters.containsKey(value.getClass());
  }

  private static Optional<Object> open(Method wrap, byte[] file) {
    return invoke(IllegalArgumentException.class::isInstance, wrap, null, new Object[] {file});
  }

  private static Optional<Object> call(Method method, Object view) {
    boolean neverThrows = method.getName().matches("toString|wrongChecksum|.*Matches");
    return invoke(thrown -> !neverThrows && thrown instanceof IllegalStateException, method, view);
  }

  private static Optional<Object> invoke(
      Predicate<Throwable> isDocumented, Method method, Object view, Object... arguments) {
    try {
      return Optional.ofNullable(method.invoke(view, arguments));
    } catch (InvocationTargetException e) {
      if (!isDocumented.test(e.getCause())) {
        throw new AssertionError(method + " threw what it does not document.", e.getCause());
      }
      FormatFuzzTarget.requireFitMessage((RuntimeException) e.getCause());
      return Optional.empty();
    } catch (IllegalAccessException e) {
      throw new AssertionError(e);
    }
  }
}
