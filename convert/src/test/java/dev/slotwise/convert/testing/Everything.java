package dev.slotwise.convert.testing;

import dev.slotwise.schema.Layout;
import dev.slotwise.schema.QualifiedName;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HexFormat;

/** A layout with every kind of value that has a meaning, and an instance worked out by hand. */
public final class Everything {
  public static final QualifiedName NAME = QualifiedName.of("everything", "Everything");

  private Everything() {}

  public static Layout layout(Path folder) throws IOException {
    return Compiled.source(
        folder, NAME, Files.readString(Path.of("src/test/resources/Everything.java.txt")));
  }

  /** Writes the instance into a folder. */
  public static Path file(Path folder) throws IOException {
    String annotated = Files.readString(Path.of("src/test/resources/Everything.hex"));
    return Files.write(
        folder.resolve("everything.bin"),
        HexFormat.of().parseHex(annotated.replaceAll(" .*\\R", "")));
  }
}
