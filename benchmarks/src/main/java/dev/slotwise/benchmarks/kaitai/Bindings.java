package dev.slotwise.benchmarks.kaitai;

import dev.slotwise.inspect.ValueNode;
import dev.slotwise.inspect.value.Value;
import java.lang.reflect.InvocationTargetException;
import java.nio.ByteBuffer;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.OptionalInt;
import java.util.OptionalLong;

/** A generated reader over one file, asked by the paths that {@code inspect} gives its nodes. */
final class Bindings {
  private final Class<?> reader;
  private final byte[] bytes;

  /** Finding an element may walk its list, so each list is opened once. */
  private final Map<String, Object> opened = new HashMap<>();

  Bindings(Class<?> reader, byte[] bytes) {
    this.reader = reader;
    this.bytes = bytes;
  }

  /** Returns what the reader does instead, if it does not give the value that the node has. */
  Optional<String> differenceFrom(ValueNode node) {
    try {
      Object found = at(node.path().toString());
      return isSame(found, node.get()) ? Optional.empty() : Optional.of("get " + found);
    } catch (InvocationTargetException thrown) {
      return Optional.of("fail: " + thrown.getCause());
    } catch (ReflectiveOperationException
        | IllegalStateException
        | IndexOutOfBoundsException failure) {
      return Optional.of("fail: " + failure);
    }
  }

  private Object at(String path) throws ReflectiveOperationException {
    Object found = opened.get(path);
    if (found == null) {
      found = unwrapped(follow(path));
      opened.put(path, found);
    }
    return found;
  }

  private Object follow(String path) throws ReflectiveOperationException {
    if (path.isEmpty()) {
      return reader.getMethod("wrap", byte[].class, int.class).invoke(null, bytes, 0);
    }
    if (path.endsWith("]")) {
      int bracket = path.lastIndexOf('[');
      return ((List<?>) at(path.substring(0, bracket)))
          .get(Integer.parseInt(path, bracket + 1, path.length() - 1, 10));
    }
    int dot = path.lastIndexOf('.');
    Object holder = at(path.substring(0, Math.max(0, dot)));
    return holder.getClass().getMethod(path.substring(dot + 1)).invoke(holder);
  }

  private static Object unwrapped(Object value) {
    if (value instanceof Optional<?> optional && optional.isPresent()) {
      return unwrapped(optional.get());
    } else if (value instanceof OptionalInt number && number.isPresent()) {
      return number.getAsInt();
    } else if (value instanceof OptionalLong number && number.isPresent()) {
      return number.getAsLong();
    } else if (value instanceof OptionalDouble number && number.isPresent()) {
      return number.getAsDouble();
    }
    return value instanceof byte[] array ? ByteBuffer.wrap(array) : value;
  }

  private static boolean isSame(Object found, Value value) {
    if (value instanceof Value.Whole whole) {
      return found instanceof Number number && number.longValue() == whole.number().longValue();
    } else if (value instanceof Value.Real real) {
      return found instanceof Number number
          && Double.compare(number.doubleValue(), real.number()) == 0;
    } else if (value instanceof Value.Code code) {
      return code.constant()
          .equals(found instanceof Enum<?> constant ? Optional.of(constant.name()) : found);
    } else if (value instanceof Value.Flag flag) {
      return found.equals(flag.isSet());
    } else if (value instanceof Value.Text text) {
      return found.equals(text.text());
    }
    return value instanceof Value.Raw raw && found.equals(raw.bytes());
  }
}
