package dev.slotwise.cli.verbs;

import dev.slotwise.cli.caesar2.Caesar2Layouts;
import dev.slotwise.cli.layouts.LayoutLoader;
import dev.slotwise.cli.testing.Run;
import dev.slotwise.schema.Layout;
import dev.slotwise.schema.json.SchemaWriter;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HexFormat;
import java.util.stream.Stream;

/** A made-up archive with every kind of part, as a schema and as files worked out by hand. */
record Crates(Path folder, Path layout) {
  /**
   * The head, the title "Ab", two points at 7, "hi" at 11, and the directory of two items at 13.
   */
  static final String PLAIN =
      "4352" + "02" + "0d" + "416200" + "01020304" + "6869" + "07045000" + "0a" + "0b025400" + "d1";

  /** The same, with the directory at 7 and what it points to after it. */
  static final String REORDERED =
      "4352" + "02" + "07" + "416200" + "13045000" + "0a" + "11025400" + "d1" + "6869" + "01020304";

  private static final String SOURCE =
      """
      import dev.slotwise.*;
      import java.nio.ByteBuffer;
      import java.util.*;

      @Layout(size = 4) @Magic(offset = 0, text = "CR") @Unsigned interface Crate {
        @Slot(offset = 2, size = 1) int itemCount();
        @Slot(offset = 3, size = 1) int directory();
        @Part @Text(charset = "US-ASCII") String title();
        @Part(at = "directory", count = "itemCount") List<? extends Item> items();

        @Layout(size = 4) @Unsigned interface Item {
          enum Kind { @Code('P') POINTS, @Code('T') TEXT }
          @Slot(offset = 0, size = 1) int start();
          @Slot(offset = 1, size = 1) int length();
          @Slot(offset = 2, size = 1) Kind kind();
          @Slot(offset = 3, size = 1) int next();
          @Part(size = "1") @Checksum("sum8(data)") int sum();
          @Part(at = "start", size = "length") ByteBuffer data();
          @Part(in = "data") @When("kind == POINTS") List<? extends Point> points();
          @Part(in = "data", size = "length") @When("kind == TEXT") @Text(charset = "US-ASCII") Optional<String> text();
          @Part(at = "next") @When("next != 0") Optional<? extends Item> more();
        }

        @Layout(size = 2) @Gap(offset = 1, size = 1) interface Point {
          @Slot(offset = 0, size = 1) byte x();
        }
      }
      """;

  /** Compiles the layout once, so that each run of the command reads only its schema. */
  static Crates in(Path folder) throws IOException {
    Path source = Files.writeString(folder.resolve("Crate.java"), SOURCE);
    Layout layout = new LayoutLoader(new Caesar2Layouts()).load(source.toString());
    return new Crates(
        folder, Files.writeString(folder.resolve("Crate.json"), SchemaWriter.toJson(layout)));
  }

  Path file(String hex) throws IOException {
    return Files.write(Files.createTempFile(folder, "crate", ".bin"), HexFormat.of().parseHex(hex));
  }

  /** Returns a file in which some bytes from an offset are other ones. */
  Path patched(String hex, int offset, String bytes) throws IOException {
    return file(hex.substring(0, 2 * offset) + bytes + hex.substring(2 * offset + bytes.length()));
  }

  Run run(Object... arguments) {
    return Run.slotwise(Stream.concat(Stream.of(arguments), Stream.of("-l", layout)).toArray());
  }
}
