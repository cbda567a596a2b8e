package dev.slotwise.command.export;

import static com.google.common.truth.Truth.assertThat;

import dev.slotwise.testing.Tool;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** gcc and the Kaitai compiler accept the exports, and read what the bindings read. */
class OtherReadersTest {
  private static final Tool GCC = new Tool("gcc");
  private static List<Specimen> specimens = List.of();

  @BeforeAll
  static void readThroughTheBindings(@TempDir Path folder) throws Exception {
    specimens = Specimen.all(folder);
    assertThat(specimens.get(0).probes().size()).isGreaterThan(1_000);
  }

  @Test
  void theGettersOfTheHeaderReadTheSameValues(@TempDir Path folder) throws Exception {
    for (Specimen specimen : specimens) {
      if (specimen.probes().isEmpty()) {
        continue;
      }
      Path program = compile(specimen, folder);
      Path data = Files.write(folder.resolve("data"), specimen.bytes());

      List<String> lines = new Tool(program.toString()).run(data.toString()).lines().toList();

      specimen.assertReadAs(specimen.valuesOf(lines, CProgram::valueOf));
    }
  }

  @Test
  void theHeaderTellsWrongMagic(@TempDir Path folder) throws Exception {
    byte[] bytes = specimens.get(1).bytes();
    bytes[3]++;
    Path data = Files.write(folder.resolve("data"), bytes);

    assertThat(
            new Tool(compile(specimens.get(1), folder).toString())
                .attempt(data.toString())
                .exitCode())
        .isEqualTo(3);
  }

  @Test
  void theHeaderIsCppToo(@TempDir Path folder) throws Exception {
    Path header = specimens.get(1).export("c", folder);

    assertThat(
            new Tool("g++")
                .run(
                    "-std=c++11",
                    "-Wall",
                    "-Wextra",
                    "-pedantic",
                    "-fsyntax-only",
                    "-x",
                    "c++",
                    header.toString()))
        .isEmpty();
  }

  @Test
  void aHeaderWithAMemberResizedDoesNotCompile(@TempDir Path folder) throws Exception {
    Path header = specimens.get(1).export("c", folder);
    Files.writeString(
        header, Files.readString(header).replace("uint8_t register_;", "uint16_t register_;"));

    String errors = GCC.attempt("-fsyntax-only", header.toString()).output();

    assertThat(errors).contains("awkward.register_ is resized");
    assertThat(errors).contains("awkward.union_ has moved");
  }

  @Test
  void kaitaiParsersInJavaScriptAndJavaReadTheSameValues(@TempDir Path folder) throws Exception {
    KaitaiParsers.assertReadAlike(specimens, folder);
  }

  private static Path compile(Specimen specimen, Path folder) throws Exception {
    Path header = Files.move(specimen.export("c", folder), folder.resolve(specimen.name() + ".h"));
    Path source =
        Files.writeString(
            folder.resolve("main.c"), new CProgram(specimen, Files.readString(header)).source());
    Path program = folder.resolve(specimen.name());
    GCC.run(
        "-std=c11",
        "-Wall",
        "-Wextra",
        "-Werror",
        "-pedantic",
        "-o",
        program.toString(),
        source.toString());
    return program;
  }
}
