package dev.slotwise.processor.emit;

import static com.google.common.truth.Truth.assertThat;

import com.google.testing.compile.Compilation;
import com.google.testing.compile.Compiler;
import com.google.testing.compile.JavaFileObjects;
import dev.slotwise.processor.testing.Build;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Supplier;
import javax.tools.JavaFileObject;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/**
 * A jar of bindings outlives the processor that made it. The fixture is the output of the first
 * release's processor: never renew it.
 */
class EarlierBindingsTest {
  private static final Path FIXTURE = Path.of("src/test/resources/first-release");

  private static final String LAYOUTS =
      """
      @Layout(size = 260) interface Road {
        @Layout(size = 4) interface Carved extends old.Stone { @Slot(offset = 3, size = 1) byte mason(); }
        @Slot(offset = 0, size = 4) Carved first();
        @Slot(offset = 4, size = 256) @Count(64) old.Stone stones(int i);
      }
      """;

  private static final String USER =
      """
      public class Walk implements java.util.function.Supplier<String> {
        public String get() {
          byte[] bytes = RoadWriter.create().toByteArray();
          var direct = java.nio.ByteBuffer.allocateDirect(260).put(0, bytes);
          return walk(RoadWriter.wrap(bytes)) + " " + walk(RoadWriter.wrap(direct));
        }

        static String walk(RoadWriter road) {
          road.first().setMiles((short) 0x0102).setMason((byte) 3);
          road.stones().get(0).setMiles((short) 0x0405);
          RoadReader reader = RoadReader.wrap(road.asByteBuffer());
          return java.util.HexFormat.of().formatHex(road.toByteArray(), 0, 9)
              + "/" + reader.stones(0).miles() + "/" + reader.stones().iterator().next().miles();
        }
      }
      """;

  private static final String PARTS =
      """
      @Layout(size = 0) interface Path {
        @Layout(size = 1, partial = true) interface Sign { @Given old.Stone stone(); @Derived("stone.miles") int miles(); }
        @Part old.Stone first();
        @Part(after = "first") java.util.List<? extends old.Stone> others();
        @Part(at = "0", with = "stone = first(others, it.miles > first.miles)") Sign sign();
      }
      """;

  private static final String USER_OF_PARTS =
      """
      public class Walk implements java.util.function.Supplier<String> {
        public String get() {
          PathWriter path = PathWriter.wrap(java.util.HexFormat.of().parseHex("000000004d0000004d000000"));
          path.setFirst(old.StoneWriter.create().setMiles((short) 1)).others().get(1).setMiles((short) 2);
          return java.util.HexFormat.of().formatHex(path.toByteArray()) + "/" + path.sign().miles();
        }
      }
      """;

  @Test
  void theyAreNestedAndRefinedOverArraysAndBuffers(@TempDir Path classes) throws Exception {
    assertThat(run(classes, LAYOUTS, USER))
        .isEqualTo("4d0102034d0405004d/1029/1029 4d0102034d0405004d/1029/1029");
  }

  @Test
  void theyAreHeldByPartsAndPassedAsGivens(@TempDir Path classes) throws Exception {
    assertThat(run(classes, PARTS, USER_OF_PARTS)).isEqualTo("4d0001004d0000004d000200/2");
  }

  private static String run(Path classes, String layouts, String walker) throws Exception {
    List<JavaFileObject> library = new ArrayList<>();
    for (String name : List.of("Stone", "StoneReader", "StoneWriter", "StoneOffsets")) {
      String text = Files.readString(FIXTURE.resolve(name + ".java.txt"));
      library.add(JavaFileObjects.forSourceString("old." + name, text));
    }
    Build.save(Compiler.javac().withOptions("-proc:none").compile(library), classes);
    Files.copy(
        FIXTURE.resolve("Stone.slotwise.json.txt"), classes.resolve("old/Stone.slotwise.json"));

    Compilation user =
        Build.javacWith(classes).compile(Build.source(layouts), Build.source(walker));

    assertThat(user.diagnostics()).isEmpty();
    URL[] path = {Build.save(user, classes).toUri().toURL()};
    try (URLClassLoader loader = new URLClassLoader(path, null)) {
      Supplier<?> walk = (Supplier<?>) loader.loadClass("p.Walk").getConstructor().newInstance();
      return String.valueOf(walk.get());
    }
  }
}
