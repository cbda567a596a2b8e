package dev.slotwise.processor.emit;

import static com.google.common.truth.Truth.assertThat;

import dev.slotwise.processor.testing.Build;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Path;
import java.util.function.IntSupplier;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Each of these would take 2^50 steps, or overflow the stack, if no place were remembered. */
class ManyPartsTest {
  @TempDir Path classes;

  @Test
  void tailWhosePartsReadTheirSizesFromEarlierOnesIsMeasured() throws Exception {
    String pair =
        """
        @Part(after = "data%1$d", size = "1") byte length%2$d();
        @Part(after = "length%2$d", size = "length%2$d") byte[] data%2$d();
        """;

    assertThat(
            run(
                "@Part(size = \"1\") byte[] data0();" + repeated(pair),
                "many.byteSize() + many.data50().length"))
        .isEqualTo(1 + 1 + 2 * 50 + 1);
  }

  @Test
  void chainOfPointersThatEachReadTheLastTwiceIsFollowed() throws Exception {
    String next = "@Part(at = \"end(data%1$d)\", size = \"size(data%1$d)\") byte[] data%2$d();\n";

    assertThat(
            run(
                "@Part(at = \"1\", size = \"2\") byte[] data0();" + repeated(next),
                "ManyOffsets.data50Start(many)"))
        .isEqualTo(1 + 2 * 50);
  }

  @Test
  void longTailIsMeasuredAtEachOf256Levels() throws Exception {
    String first = "@Part @When(\"start() < 256\") Optional<? extends Many> data0();";
    String next = "@Part(after = \"data%1$d\", size = \"1\") byte data%2$d();\n";

    assertThat(run(first + repeated(next), "many.byteSize()")).isEqualTo(257 * 51);
  }

  private static String repeated(String parts) {
    return IntStream.range(0, 50)
        .mapToObj(i -> parts.formatted(i, i + 1))
        .collect(Collectors.joining());
  }

  /** Returns the value of an expression on a file in which every byte is 1. */
  private int run(String parts, String expression) throws Exception {
    String user =
        """
        public class User implements java.util.function.IntSupplier {
          public int getAsInt() {
            byte[] ones = new byte[20_000];
            java.util.Arrays.fill(ones, (byte) 1);
            ManyReader many = ManyReader.wrap(ones);
            return %s;
          }
        }
        """;
    String layout = "@Layout(size = 1, partial = true) interface Many {" + parts + "}";
    URL[] path = {
      Build.save(Build.assertClean(layout, user.formatted(expression)), classes).toUri().toURL()
    };
    try (URLClassLoader loader = new URLClassLoader(path, null)) {
      return ((IntSupplier) loader.loadClass("p.User").getConstructor().newInstance()).getAsInt();
    }
  }
}
