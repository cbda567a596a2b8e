package dev.slotwise.processor.toolchain;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;

/** Layouts with one mistake each, on the line marked with its code. */
final class BrokenLayouts {
  static final List<String> SOURCES =
      List.of(
          """
          @Layout(size = 12_000, order = LITTLE_ENDIAN) @Gap(offset = 6, size = 11_994)
          interface Pit {
            @Slot(offset = 4, size = 2) short wages();
            @Slot(offset = 0, size = 6) @Signed long idleMiners(); // <- overlap
          }
          """,
          """
          @Layout(size = 1)
          interface Lift {
            @Slot(offset = 0, size = 1)
            @Bits(0x105) // <- mask
            int riders();
          }
          """,
          """
          @Layout(size = 1)
          interface Kiln {
            @Slot(offset = 0, size = 1) Fuel fuel(); // <- code
            enum Fuel { @Code(1) PINE, @Code(1_000) OLIVE }
          }
          """,
          """
          @Layout(size = 1) // <- interface
          class Tally {}
          """,
          """
          class Ledger {
            @Code(1) static final int FIRST = 1; // <- misplaced
          }
          """,
          """
          @Layout(size = 2)
          interface Ingot {
            int LIMIT = 3;
            @Slot(offset = 0, size = 2) char initial(); // <- type
          }
          """,
          """
          @Layout(size = 2) // <- order
          interface Skip {
            @Slot(offset = 0, size = 2) short load();
          }
          """,
          """
          @Layout(size = 0)
          interface Shaft {
            @Part(size = "1") byte depth();
            @Part(size = "1") byte angle(); // <- tail
          }
          """,
          """
          @Layout(size = 0)
          interface Gallery {
            @Part(at = "0", with = "level = 1") java.util.List<? extends Stope> stopes();
            @Part(at = "0") java.util.List<?> anything(); // <- type
            @Part(at = "0", before = {0, 256}) byte[] spoil(); // <- part
          }
          """,
          """
          @Layout(size = 0)
          interface Stope {
            @Given Gallery gallery();
            @Given String level(); // <- given
            @Part(at = "size(gallery.spoil)") byte[] ore();
          }
          """,
          """
          @Layout(size = 0)
          interface Winze {
            @Part(at = "end(rope)") byte[] bucket(); // <- expression
            @Part(in = "bucket") byte[] rope();
          }
          """);

  private static final Pattern MARK = Pattern.compile("// <- ([a-z-]+)");
  private static final Pattern DIAGNOSTIC =
      Pattern.compile("(\\w+\\.java:\\d+): (?:error|warning): (?:\\[slotwise:([a-z-]+)])?(.*)");

  private BrokenLayouts() {}

  /** Returns each mark as in {@code Pit.java:4 overlap}. */
  static List<String> marksIn(Project project) throws IOException {
    List<String> marks = new ArrayList<>();
    for (Path source : project.sources()) {
      List<String> lines = Files.readAllLines(source);
      for (int line = 1; line <= lines.size(); line++) {
        String place = source.getFileName() + ":" + line + " ";
        MARK.matcher(lines.get(line - 1)).results().forEach(m -> marks.add(place + m.group(1)));
      }
    }
    return marks;
  }

  /** Returns each diagnostic in the same form; one of the compiler's own keeps its text. */
  static List<String> diagnosticsIn(String log) {
    return DIAGNOSTIC
        .matcher(log)
        .results()
        .map(found -> found.group(1) + " " + found.group(found.group(2) == null ? 3 : 2))
        .toList();
  }
}
