package dev.slotwise.command.export;

import static com.google.common.truth.Truth.assertThat;

import dev.slotwise.schema.Dimension;
import dev.slotwise.schema.Layout;
import dev.slotwise.schema.Slot;
import dev.slotwise.schema.ValueType.NestedType;
import dev.slotwise.schema.ValueType.RecordType;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HexFormat;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * One value, as the generated bindings read it.
 *
 * @param expected a decimal number, a boolean, an enum constant or {@code ?}, text, or bytes in hex
 */
record Probe(List<Step> steps, String expected) {
  /** A slot, and an element's place in file order. */
  record Step(Layout owner, Slot slot, int element) {
    List<Integer> indices() {
      List<Integer> indices = new ArrayList<>();
      int stride = slot.count();
      for (Dimension dimension : slot.dimensions()) {
        stride /= dimension.count();
        indices.add(element / stride % dimension.count());
      }
      return indices;
    }
  }

  /** Reads every slot below a reader: all of a short array, and three elements of a long one. */
  static List<Probe> allOf(Layout layout, Object reader) throws ReflectiveOperationException {
    List<Probe> probes = new ArrayList<>();
    collect(layout, reader, List.of(), probes);
    return probes;
  }

  private static void collect(Layout layout, Object reader, List<Step> above, List<Probe> probes)
      throws ReflectiveOperationException {
    for (Slot slot : layout.slots()) {
      if (slot.overlay() && slot.nested().filter(NestedType::holdsMagic).isPresent()) {
        continue;
      }
      int count = slot.count();
      for (int element :
          count <= 8 ? IntStream.range(0, count).toArray() : new int[] {0, count / 3, count - 1}) {
        Step step = new Step(layout, slot, element);
        List<Step> steps = Stream.concat(above.stream(), Stream.of(step)).toList();
        if (slot.nested().isPresent()) {
          collect(
              slot.nested().get().layout(),
              call(reader, slot.name(), step.indices()),
              steps,
              probes);
        } else {
          probes.add(new Probe(steps, read(reader, step)));
        }
      }
    }
  }

  private static String read(Object reader, Step step) throws ReflectiveOperationException {
    Object value;
    try {
      value = call(reader, step.slot().name(), step.indices());
    } catch (InvocationTargetException unknownCode) {
      assertThat(step.slot().enumType()).isPresent();
      return "?";
    }
    if (step.slot().type() instanceof RecordType type) {
      value = call(value, type.component(), List.of());
    }
    return value instanceof Optional<?> constant
        ? constant.map(String::valueOf).orElse("?")
        : show(step.slot(), value);
  }

  static String show(Slot slot, Object value) {
    if (value instanceof byte[] bytes) {
      return HexFormat.of().formatHex(bytes);
    }
    if (value instanceof Float real) {
      return Double.toString(real.doubleValue());
    }
    return value instanceof Long number && !slot.width().signed()
        ? Long.toUnsignedString(number)
        : value.toString();
  }

  static Object call(Object receiver, String name, List<Integer> indices)
      throws ReflectiveOperationException {
    Method method =
        receiver
            .getClass()
            .getMethod(
                name, Collections.nCopies(indices.size(), int.class).toArray(Class<?>[]::new));
    method.setAccessible(true);
    return method.invoke(receiver, indices.toArray());
  }

  Slot slot() {
    return steps.get(steps.size() - 1).slot();
  }

  /** Returns the names and the flat indices on the way, with spaces between. */
  String path() {
    return steps.stream()
        .map(step -> step.slot().name() + (step.slot().isArray() ? " " + step.element() : ""))
        .collect(Collectors.joining(" "));
  }
}
