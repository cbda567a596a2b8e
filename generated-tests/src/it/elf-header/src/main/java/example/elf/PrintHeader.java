package example.elf;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;

/** Prints a file's ELF header in the words of {@code readelf -h}. */
public final class PrintHeader {
  private PrintHeader() {}

  public static void main(String[] args) throws IOException {
    try (InputStream in = Files.newInputStream(Path.of(args[0]))) {
      print(Elf64HeaderReader.read(in));
    }
  }

  private static void print(Elf64Header header) {
    print("Type", header.type());
    header.machine().ifPresent(machine -> print("Machine", machine.title()));
    print("Version", hex(header.version()));
    print("Entry point address", hex(header.entryPoint()));
    print("Start of program headers", header.programHeadersOffset());
    print("Start of section headers", header.sectionHeadersOffset());
    print("Flags", hex(header.flags()));
    print("Size of this header", header.headerSize());
    print("Size of program headers", header.programHeaderSize());
    print("Number of program headers", header.programHeaderCount());
    print("Size of section headers", header.sectionHeaderSize());
    print("Number of section headers", header.sectionHeaderCount());
    print("Section header string table index", header.sectionNamesIndex());
  }

  private static void print(String field, Object value) {
    System.out.println(field + ": " + value);
  }

  private static String hex(long value) {
    return "0x" + Long.toHexString(value);
  }
}
