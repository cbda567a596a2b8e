package example.elf;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.io.IOException;
import java.nio.ByteOrder;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HexFormat;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class PrintHeaderTest {
  private static final Path JDK = Path.of(System.getProperty("java.home"));

  @Test
  void runsWithNoSlotwiseJar(@TempDir Path folder) throws Exception {
    String header =
        """
        7F454C46 02010100 00000000 00000000  0200 3E00 01000000  00104000 000000F0
        40000000 00000000  00200000 00000000  05000000 4000 3800  0300 4000 0700 0600
        """;
    Path file =
        Files.write(folder.resolve("a.out"), HexFormat.of().parseHex(header.replaceAll("\\s", "")));

    assertEquals(
        List.of(
            "Type: EXEC",
            "Machine: Advanced Micro Devices X86-64",
            "Version: 0x1",
            "Entry point address: 0xf000000000401000",
            "Start of program headers: 64",
            "Start of section headers: 8192",
            "Flags: 0x5",
            "Size of this header: 64",
            "Size of program headers: 56",
            "Number of program headers: 3",
            "Size of section headers: 64",
            "Number of section headers: 7",
            "Section header string table index: 6"),
        printHeader(file));
  }

  @Test
  void agreesWithReadelfOnTheJdksOwnLibrary() throws Exception {
    Path library = JDK.resolve("lib").resolve("libjava.so");
    assumeTrue(isElf64LittleEndian(library), "this JDK has no 64-bit, little-endian " + library);
    Commands.assumeInstalled("readelf");
    List<String> expected =
        Commands.run("readelf", "-h", library.toString()).stream()
            .map(PrintHeaderTest::withoutRemark)
            .toList();

    List<String> printed = printHeader(library);

    assertTrue(printed.size() >= 12, "too few fields: " + printed);
    printed.forEach(line -> assertTrue(expected.contains(line), line + " is not in " + expected));
  }

  /** Runs the program on this project's classes alone. */
  private static List<String> printHeader(Path file) throws IOException, InterruptedException {
    String java = JDK.resolve("bin").resolve("java").toString();
    return Commands.run(java, "-cp", "target/classes", "example.elf.PrintHeader", file.toString());
  }

  /** Asks the JVM and not the reader, so that a broken reader cannot skip its own test. */
  private static boolean isElf64LittleEndian(Path library) {
    return Files.exists(library)
        && ByteOrder.nativeOrder() == ByteOrder.LITTLE_ENDIAN
        && "64".equals(System.getProperty("sun.arch.data.model"));
  }

  /** Turns readelf's {@code Flags: 0x5, RVC} or {@code Size: 64 (bytes)} into field and value. */
  private static String withoutRemark(String line) {
    return line.strip().replaceAll("\\s+", " ").replaceFirst("( \\(|,).*", "");
  }
}
