package dev.slotwise.imported;

import static com.google.common.truth.Truth.assertThat;
import static com.google.common.truth.Truth.assertWithMessage;

import dev.slotwise.convert.imports.Imported;
import dev.slotwise.convert.source.JavaPrinter;
import dev.slotwise.inspect.Document;
import dev.slotwise.inspect.value.Value;
import dev.slotwise.random.Javac;
import dev.slotwise.schema.Layout;
import java.io.IOException;
import java.lang.reflect.Method;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.ByteBuffer;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;

/** The printed source of an import, compiled without a warning, and its loaded bindings. */
final class CompiledHeader implements AutoCloseable {
  private final Imported imported;
  private final URLClassLoader loader;

  CompiledHeader(Imported imported, Path folder) throws IOException {
    this.imported = imported;
    assertThat(
            Javac.compile(
                JavaPrinter.printAll(imported.layouts()).entrySet().stream()
                    .collect(
                        Collectors.toMap(
                            file -> file.getKey().simpleName(), file -> file.getValue())),
                folder))
        .isEmpty();
    loader =
        new URLClassLoader(
            new URL[] {folder.toUri().toURL()}, ClassLoader.getPlatformClassLoader());
  }

  /** Opens the layout of that simple name at an offset. */
  View open(String name, ByteBuffer bytes, long offset) throws ReflectiveOperationException {
    Layout layout = CImports.layout(imported, name);
    int size = layout.hasParts() ? bytes.limit() - (int) offset : layout.size();
    ByteBuffer own = bytes.slice((int) offset, size);
    return new View(
        Document.wrap(layout, own),
        loader
            .loadClass(layout.name() + "Reader")
            .getMethod("wrap", ByteBuffer.class)
            .invoke(null, own));
  }

  @Override
  public void close() throws IOException {
    loader.close();
  }

  /** Some bytes, through both {@code inspect} and a generated reader. */
  record View(Document document, Object reader) {
    /** Returns the value at a path, having asserted that both read the same. */
    Value value(String path) throws ReflectiveOperationException {
      Value value = document.value(path).get();
      Object got = follow(path, "");
      String message = "what the bindings read at " + path;
      if (value instanceof Value.Whole whole) {
        assertWithMessage(message)
            .that(((Number) got).longValue())
            .isEqualTo(whole.number().longValue());
      } else if (value instanceof Value.Code code) {
        assertWithMessage(message)
            .that(((Optional<?>) got).map(Object::toString))
            .isEqualTo(code.constant());
        assertWithMessage(message)
            .that(((Number) follow(path, "Code")).longValue())
            .isEqualTo(code.number().longValue());
      } else if (value instanceof Value.Text text) {
        assertWithMessage(message).that(got).isEqualTo(text.text());
      } else if (value instanceof Value.Raw raw) {
        assertWithMessage(message)
            .that(got instanceof byte[] array ? ByteBuffer.wrap(array) : got)
            .isEqualTo(raw.bytes());
      } else {
        assertWithMessage(message).that(got.toString()).isEqualTo(value.toString());
      }
      return value;
    }

    long number(String path) throws ReflectiveOperationException {
      return ((Value.Whole) value(path)).number().longValue();
    }

    String text(String path) throws ReflectiveOperationException {
      return ((Value.Text) value(path)).text();
    }

    ByteBuffer bytes(String path) {
      return document.node(path).bytes();
    }

    /** Calls the getters along a path. The last one's name takes the suffix. */
    private Object follow(String path, String suffix) throws ReflectiveOperationException {
      Object holder = reader;
      List<String> steps = List.of(path.split("\\."));
      for (int i = 0; i < steps.size(); i++) {
        List<String> words = List.of(steps.get(i).split("[\\[\\]]+"));
        String name = words.get(0) + (i == steps.size() - 1 ? suffix : "");
        Object[] indexes = words.stream().skip(1).map(Integer::valueOf).toArray();
        Optional<Method> getter =
            Arrays.stream(holder.getClass().getMethods())
                .filter(
                    method ->
                        method.getName().equals(name)
                            && method.getParameterCount() == indexes.length)
                .findFirst();
        holder =
            getter.isPresent()
                ? getter.get().invoke(holder, indexes)
                : ((List<?>) holder.getClass().getMethod(name).invoke(holder))
                    .get((int) indexes[0]);
      }
      return holder;
    }
  }
}
