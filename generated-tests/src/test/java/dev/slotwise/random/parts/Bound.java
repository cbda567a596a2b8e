package dev.slotwise.random.parts;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;

import dev.slotwise.random.Argument;
import dev.slotwise.random.JavaValues;
import dev.slotwise.random.Leaf;
import dev.slotwise.random.Value;
import dev.slotwise.random.View;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.HashMap;
import java.util.HexFormat;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.stream.Stream;

/** The bindings of a family over one file, driven by reflection. It keeps each list and view. */
final class Bound {
  private final Shape rootShape;
  private final Object root;
  private final JavaValues values;
  private final Map<String, Object> kept = new HashMap<>();

  Bound(Shape rootShape, View root) {
    this.rootShape = rootShape;
    this.root = root.binding();
    this.values = root.values();
  }

  /** Returns the answer, or nothing if bindings cannot be asked that. */
  Optional<Value> ask(Way way, Probe.Ask ask) {
    String name = way.member().name();
    return switch (ask) {
      case VALUE -> outcome(() -> valueOf(way.member(), get(way)));
      case HAS -> outcome(() -> plain(call(holderOf(way), View.prefixed("has", name))));
      case MATCHES -> outcome(() -> plain(call(holderOf(way), name + "Matches")));
      case CODE -> outcome(() -> plain(call(holderOf(way), name + "Code")));
      case BYTE_SIZE -> outcome(() -> plain(call(viewAt(way), "byteSize")));
      case COUNT -> outcome(() -> plain(listAt(way).size()));
      case IS_EMPTY -> outcome(() -> plain(listAt(way).isEmpty()));
      case LOOPED -> Optional.of(loop(way));
      case IS_OUTSIDE -> Optional.of(plain(isOutside(way)));
      case PART_START -> outcome(() -> place(way, name + "Start"));
      case PART_END -> outcome(() -> place(way, name + "End"));
      case START, READABLE -> Optional.empty();
    };
  }

  /** Reads an element of values through {@code name(i)}, and not through the list. */
  Optional<Value> askByIndex(Way way) {
    return outcome(
        () -> valueOf(way.member(), call(holderOf(way), way.member().name(), indexOf(way))));
  }

  Optional<Value> byteSize() {
    return outcome(() -> plain(call(root, "byteSize")));
  }

  /** Calls a setter, or for a {@code ByteBuffer} fills that. */
  void set(Way way, Leaf leaf, Value value) {
    if (way.member().isBuffer) {
      ByteBuffer slice =
          (ByteBuffer) JavaValues.unwrapped(get(way)).orElseThrow(IllegalStateException::new);
      byte[] bytes = HexFormat.of().parseHex(((Value.Raw) value).hex());
      if (bytes.length != slice.remaining()) {
        throw new IllegalArgumentException("a slice of " + slice.remaining() + " bytes");
      }
      slice.put(bytes);
      return;
    }
    Argument[] arguments =
        Stream.concat(Stream.of(indexOf(way)), Stream.of(values.toJava(leaf, value)))
            .toArray(Argument[]::new);
    call(holderOf(way), View.prefixed("set", way.member().name()), arguments);
  }

  /** Copies a new instance of a layout without parts into the part that holds one. */
  void setToBlank(Way way, Shape plain) {
    Object blank = Argument.call(binding(plain, "Writer"), null, "create", List.of());
    call(
        holderOf(way),
        View.prefixed("set", way.member().name()),
        new Argument(binding(plain, "Reader"), blank));
  }

  private Value place(Way way, String method) {
    return plain(offset(way.owner(), method, holderOf(way)) - offset(rootShape, "startOf", root));
  }

  private int offset(Shape shape, String method, Object view) {
    return (Integer)
        Argument.call(
            binding(shape, "Offsets"),
            null,
            method,
            List.of(new Argument(binding(shape, "Reader"), view)));
  }

  private Class<?> binding(Shape shape, String suffix) {
    return values.binding(shape.name + suffix);
  }

  private Object get(Way way) {
    return way.index().isPresent()
        ? listAt(way.whole()).get(way.index().getAsInt())
        : call(holderOf(way), way.member().name());
  }

  private Object holderOf(Way way) {
    return way.holder().map(this::viewAt).orElse(root);
  }

  private Object viewAt(Way way) {
    return JavaValues.unwrapped(keep(way)).orElseThrow();
  }

  private List<?> listAt(Way way) {
    return (List<?>) keep(way);
  }

  private Object keep(Way way) {
    Object found = kept.get(way.path());
    if (found == null) {
      found = get(way);
      kept.put(way.path(), found);
    }
    return found;
  }

  private Value loop(Way way) {
    int elements = 0;
    try {
      for (Iterator<?> loop = listAt(way).iterator(); loop.hasNext(); elements++) {
        valueOf(way.member(), loop.next());
      }
      return Probe.looped(elements, false);
    } catch (IllegalStateException broken) {
      return Probe.looped(elements, true);
    }
  }

  private boolean isOutside(Way way) {
    RuntimeException thrown = assertThrows(RuntimeException.class, () -> get(way));
    if (thrown instanceof IllegalStateException || thrown instanceof IndexOutOfBoundsException) {
      return thrown instanceof IndexOutOfBoundsException;
    }
    throw thrown;
  }

  private static Value valueOf(Member member, Object returned) {
    if (member.held.isEmpty() && !member.isBuffer) {
      return JavaValues.fromJava(member.type(), returned);
    }
    return JavaValues.unwrapped(returned)
        .map(held -> held instanceof ByteBuffer slice ? bytesOf(slice) : plain(true))
        .orElse(new Value.Empty());
  }

  private static Value bytesOf(ByteBuffer slice) {
    assertEquals(
        List.of(0, slice.capacity(), ByteOrder.BIG_ENDIAN),
        List.of(slice.position(), slice.limit(), slice.order()));
    byte[] bytes = new byte[slice.remaining()];
    slice.get(bytes);
    return new Value.Raw(HexFormat.of().formatHex(bytes));
  }

  private static Value plain(Object answer) {
    return answer instanceof Number number
        ? Probe.number(number.longValue())
        : new Value.Flag((Boolean) answer);
  }

  private static Optional<Value> outcome(Supplier<Value> getter) {
    return Optional.of(View.outcome(getter));
  }

  private static Argument[] indexOf(Way way) {
    return way.index().stream()
        .mapToObj(index -> Argument.of(int.class, index))
        .toArray(Argument[]::new);
  }

  private static Object call(Object receiver, String name, Argument... arguments) {
    return Argument.call(receiver.getClass(), receiver, name, List.of(arguments));
  }
}
