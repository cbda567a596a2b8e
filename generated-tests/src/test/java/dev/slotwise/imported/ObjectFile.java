package dev.slotwise.imported;

import dev.slotwise.formats.elf.ElfReader;
import dev.slotwise.formats.elf.Section;
import dev.slotwise.formats.elf.Symbol;
import dev.slotwise.imported.RandomHeader.Variable;
import dev.slotwise.testing.Tool;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Collectors;

/** Has clang lay down the variables of a header, and finds their bytes with our ELF layouts. */
final class ObjectFile {
  static final Tool CLANG = new Tool("clang");

  private ObjectFile() {}

  /** Returns the bytes of each variable, by its name. */
  static Map<String, ByteBuffer> variablesOf(RandomHeader header, Path folder)
      throws IOException, InterruptedException {
    Path source =
        Files.writeString(
            folder.resolve("variables.c"),
            header.text()
                + header.machine().assertions()
                + header.variables().stream()
                    .map(variable -> variable.definition() + rulerFor(variable))
                    .collect(Collectors.joining()));
    Path object = folder.resolve("variables.o");
    List<String> arguments =
        new ArrayList<>(
            List.of(
                "--target=" + header.machine().tripleForElf(),
                "-ffreestanding",
                "-fno-zero-initialized-in-bss",
                "-w",
                "-c",
                source.toString(),
                "-o",
                object.toString()));
    header.pack().ifPresent(pack -> arguments.add("-fpack-struct=" + pack));
    CLANG.run(arguments.toArray(String[]::new));

    List<? extends Section> sections = ElfReader.read(object).contents().sections();
    Map<String, ByteBuffer> symbols = new HashMap<>();
    for (Section table : sections) {
      for (Symbol symbol : table.symbols()) {
        if (symbol.type().orElseThrow() == Symbol.Type.OBJECT) {
          ByteBuffer data = sections.get(symbol.sectionIndex()).data().orElseThrow();
          symbols.put(symbol.name(), data.slice((int) symbol.value(), (int) symbol.size()));
        }
      }
    }
    return header.variables().stream()
        .collect(Collectors.toMap(Variable::name, variable -> bytesOf(variable, symbols)));
  }

  /**
   * Defines an array as long as a variable, without the padding that may follow a flexible member.
   */
  private static String rulerFor(Variable variable) {
    String size =
        variable
            .flexible()
            .map(
                array ->
                    "__builtin_offsetof(%s, %s[%d])"
                        .formatted(variable.type(), array, Variable.FLEXIBLE_COUNT))
            .orElse("sizeof " + variable.name());
    return "char %s_ruler[%s] = {0};\n".formatted(variable.name(), size);
  }

  private static ByteBuffer bytesOf(Variable variable, Map<String, ByteBuffer> symbols) {
    int size = Objects.requireNonNull(symbols.get(variable.name() + "_ruler")).limit();
    return Objects.requireNonNull(symbols.get(variable.name())).slice(0, size);
  }
}
