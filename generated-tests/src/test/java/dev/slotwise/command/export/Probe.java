package dev.slotwise.command.export;

import static com.google.common.truth.Truth.assertThat;

import dev.slotwise.schema.Dimension;
import dev.slotwise.schema.Kind;
import dev.slotwise.schema.Layout;
import dev.slotwise.schema.Slot;
import dev.slotwise.schema.ValueType.NestedType;
import dev.slotwise.schema.ValueType.RecordType;
import dev.slotwise.schema.text.Phrases;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HexFormat;
import java.util.List;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.OptionalInt;
import java.util.OptionalLong;
import java.util.UUID;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * One value, as the generated bindings or {@code inspect} read it.
 *
 * @param expected a decimal number, a boolean, an enum constant or {@code ?}, text, or bytes in hex
 * @param mayBeLeftOut whether it is of a sort that some exports cannot always give
 */
record Probe(List<Step> steps, String expected, boolean mayBeLeftOut) {
  /** What a tool prints for a value that its export does not give. */
  static final String LEFT_OUT = "(left out)";

  /** The value of what is absent, and of a code that is no constant. */
  static final String NONE = "?";

  /** The last step of a path that asks for the length of a list. */
  static final String LENGTH = "#";

  /** A slot, and an element's place in file order, or -1 for the length of a list. */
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
    for (Slot slot : layout.members()) {
      boolean mayLackMagic =
          slot.overlay() && slot.nested().filter(NestedType::holdsMagic).isPresent();
      if (mayLackMagic || !isPresent(reader, slot)) {
        continue;
      }
      int count = slot.count();
      for (int element :
          count <= 8 ? IntStream.range(0, count).toArray() : new int[] {0, count / 3, count - 1}) {
        for (Slot form : formsOf(slot)) {
          Step step = new Step(layout, form, element);
          List<Step> steps = Stream.concat(above.stream(), Stream.of(step)).toList();
          if (slot.nested().isPresent()) {
            collect(slot.layout(), valueOf(reader, step).orElseThrow(), steps, probes);
          } else {
            valueOf(reader, step)
                .map(value -> show(form, value))
                .or(() -> form.enumType().map(unknownCode -> NONE))
                .ifPresent(expected -> probes.add(new Probe(steps, expected, mayBeLeftOut(slot))));
          }
        }
      }
    }
  }

  /** Returns the slot, its stored form or both, as far as some export gives a value for them. */
  static List<Slot> formsOf(Slot slot) {
    return switch (slot.kind()) {
      case INTEGER, FLOAT, SCALED ->
          slot.storedName().isPresent() ? List.of(slot, slot.asStored()) : List.of(slot);
      case TIME, DOS_TIME, FLAGS -> List.of(slot.asStored());
      case BOOLEAN, ENUM, BYTES, LAYOUT -> List.of(slot);
      case TEXT -> slot.text().table().isPresent() ? List.of() : List.of(slot);
      case UUID -> List.of();
    };
  }

  private static boolean mayBeLeftOut(Slot slot) {
    return slot.isDerived()
        || slot.kind() == Kind.SCALED
        || slot.traits().encoding().isPresent()
        || slot.traits().packed().orElse(0) >= Integer.SIZE;
  }

  private static boolean isPresent(Object reader, Slot slot) throws ReflectiveOperationException {
    return slot.traits().when().isEmpty()
        || attempt(reader, "has" + Phrases.capitalized(slot.name()), List.of())
            .equals(Optional.of(true));
  }

  /** Returns what a getter gives, out of any {@code Optional} and value record. */
  private static Optional<?> valueOf(Object reader, Step step) throws ReflectiveOperationException {
    Optional<?> value = attempt(reader, step.slot().name(), step.indices());
    return value.isPresent() && step.slot().type() instanceof RecordType type
        ? attempt(value.get(), type.component(), List.of())
        : value;
  }

  private static Optional<?> attempt(Object receiver, String name, List<Integer> indices)
      throws ReflectiveOperationException {
    Object value;
    try {
      value = call(receiver, name, indices);
    } catch (InvocationTargetException noValue) {
      assertThat(noValue).hasCauseThat().isInstanceOf(IllegalStateException.class);
      return Optional.empty();
    }
    if (value instanceof OptionalInt number) {
      return number.stream().boxed().findAny();
    } else if (value instanceof OptionalLong number) {
      return number.stream().boxed().findAny();
    } else if (value instanceof OptionalDouble number) {
      return number.stream().boxed().findAny();
    }
    return value instanceof Optional<?> optional ? optional : Optional.of(value);
  }

  static String show(Slot slot, Object value) {
    if (value instanceof byte[] bytes) {
      return HexFormat.of().formatHex(bytes);
    }
    if (value instanceof Float real) {
      return Double.toString(real.doubleValue());
    }
    return value instanceof Long number && slot.holdsUnsignedLong(false)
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

  boolean isLength() {
    return steps.get(steps.size() - 1).element() < 0;
  }

  /** Returns the names and the flat indices on the way, with spaces between. */
  String path() {
    return steps.stream()
        .map(
            step ->
                step.slot().name()
                    + (step.element() < 0
                        ? " " + LENGTH
                        : step.slot().isArray() || step.slot().isList()
                            ? " " + step.element()
                            : ""))
        .collect(Collectors.joining(" "));
  }
}
