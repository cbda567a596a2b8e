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

/**
 * A record that uses much of the language, as a schema and as files of bytes worked out by hand.
 */
record Meters(Path folder, Path layout) {
  /** 3000 in BCD, 21.5 C, level 2, LIT, bits 0 and 9, "Al", SPEED of 7, and the sum of all that. */
  static final String FIRST = "3000" + "7b" + "02" + "01" + "0102" + "416c00" + "01" + "07" + "66";

  /** 1, -40 C, level 0, no flags or bits, "=1", IDLE, and the sum. */
  static final String SECOND = "0001" + "00" + "00" + "00" + "0000" + "3d3100" + "00" + "00" + "6f";

  private static final String SOURCE =
      """
      import dev.slotwise.*;
      import java.util.*;
      @Layout(size = 13, order = Endian.BIG_ENDIAN) @Unsigned interface Meter {
        enum Mode { @Code(1) LIT, @Code(2) LOUD }
        enum Tag { @Code(0) IDLE, @Code(1) SPEED }
        @Slot(offset = 0, size = 2) @Encoded(Encoding.BCD) int money();
        @Slot(offset = 2, size = 1) @Scale(factor = 0.5, plus = -40, unit = "C") double heat();
        @Slot(offset = 3, size = 1) @Range(max = 3) int level();
        @Slot(offset = 4, size = 1) Set<Mode> mode();
        @Slot(offset = 5, size = 2, order = Endian.LITTLE_ENDIAN) @Count(10) @Packed(1) boolean owned(int index);
        @Slot(offset = 7, size = 3) @Text(charset = "US-ASCII") String name();
        @Slot(offset = 10, size = 1) Tag tag();
        @Slot(offset = 11, size = 1) int argument();
        @Slot(offset = 11, size = 1) @Overlay @When("tag == SPEED") OptionalInt speed();
        @Slot(offset = 12, size = 1) @Hex @Checksum("sum8(0, 12)") int sum();
        @Derived("money * 2") long doubled();
      }
      """;

  /** Compiles the layout once, so that each run of the command reads only its schema. */
  static Meters in(Path folder) throws IOException {
    Path source = Files.writeString(folder.resolve("Meter.java"), SOURCE);
    Layout layout = new LayoutLoader(new Caesar2Layouts()).load(source.toString());
    return new Meters(
        folder, Files.writeString(folder.resolve("Meter.json"), SchemaWriter.toJson(layout)));
  }

  Path file(String hex) throws IOException {
    return Files.write(Files.createTempFile(folder, "meter", ".bin"), HexFormat.of().parseHex(hex));
  }

  Run run(Object... arguments) {
    return Run.slotwise(Stream.concat(Stream.of(arguments), Stream.of("-l", layout)).toArray());
  }

  static String hexOf(Path file) throws IOException {
    return HexFormat.of().formatHex(Files.readAllBytes(file));
  }
}
