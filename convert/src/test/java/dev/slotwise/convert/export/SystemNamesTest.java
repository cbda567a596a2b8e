package dev.slotwise.convert.export;

import static com.google.common.truth.Truth.assertThat;

import dev.slotwise.convert.testing.Compiled;
import dev.slotwise.testing.Tool;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** An exported header compiles before and after the system's headers, whatever its names. */
class SystemNamesTest {
  private static final String SYSTEM = "src/test/resources/system.h";

  @TempDir Path folder;

  @Test
  void onlyNamesThatClashAreChanged() throws IOException, InterruptedException {
    String header =
        compiled(
            "Stat",
            """
            @Layout(size = 8) interface Stat {
              enum Seek { @Code(7) SET, @Code(8) BACK }
              enum Exit { @Code(7) SUCCESS }
              @Layout(size = 1) interface Sched { @Slot(offset = 0, size = 1) byte priorityMax(); }
              @Layout(size = 1) interface FdSet { @Slot(offset = 0, size = 1) byte stat(); }
              @Slot(offset = 0, size = 1) Seek seek();
              @Slot(offset = 1, size = 1) Exit exit();
              @Slot(offset = 2, size = 1) Sched sched();
              @Slot(offset = 3, size = 1) FdSet group();
              @Slot(offset = 4, size = 1) byte stMtime();
              @Slot(offset = 5, size = 1) byte complex();
              @Slot(offset = 6, size = 2) @Count(2) byte pair(int siPid);
            }
            """);

    assertThat(header.lines().map(String::strip).toList())
        .containsAtLeast(
            "SEEK_SET_ = 7,",
            "SEEK_BACK = 8,",
            "EXIT_SUCCESS_ = 7,",
            "struct stat_ {",
            "int8_t stat;",
            "int8_t st_mtime_;",
            "struct fd_set_ group;");
    assertThat(header).contains(" stat_get_st_mtime(");
  }

  /** If this fails on a newer C library, add the names that gcc reports to c-macros.txt. */
  @Test
  void everyMacroOfTheStandardsMayBeAConstant() throws IOException, InterruptedException {
    String macros = new Tool("gcc").run("-std=c11", "-D_XOPEN_SOURCE=700", "-dM", "-E", SYSTEM);
    Map<String, List<String>> families =
        Pattern.compile("(?m)^#define ([A-Z][A-Z0-9]*)_([A-Z]\\w*)")
            .matcher(macros)
            .results()
            .collect(
                Collectors.groupingBy(
                    (MatchResult macro) -> macro.group(1),
                    TreeMap::new,
                    Collectors.mapping(macro -> macro.group(2), Collectors.toList())));
    assertThat(families.keySet()).containsAtLeast("SEEK", "EXIT", "O", "AF");
    StringBuilder members = new StringBuilder();
    int offset = 0;
    for (Map.Entry<String, List<String>> family : families.entrySet()) {
      List<String> names = family.getValue();
      String constants =
          IntStream.range(0, names.size())
              .mapToObj(i -> "@Code(" + i + ") " + names.get(i))
              .collect(Collectors.joining(", "));
      members.append(
          "enum %1$s { %2$s } @Slot(offset = %3$d, size = 1) %1$s at%3$d();\n"
              .formatted(family.getKey(), constants, offset++));
    }

    assertThat(compiled("All", "@Layout(size = " + offset + ") interface All {" + members + "}"))
        .contains("O_RDONLY_ = ");
  }

  private String compiled(String name, String layout) throws IOException, InterruptedException {
    String text = Format.C.render(Compiled.layout(folder, name, layout));
    String header = Files.writeString(folder.resolve("export.h"), text).toString();
    for (List<String> order : List.of(List.of(SYSTEM, header), List.of(header, SYSTEM))) {
      for (String compiler : List.of("gcc", "g++")) {
        assertThat(new Tool(compiler).run("-fsyntax-only", "-include", order.get(0), order.get(1)))
            .isEmpty();
      }
    }
    return text;
  }
}
