package dev.slotwise.convert.testing;

import dev.slotwise.schema.Layout;
import dev.slotwise.schema.QualifiedName;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HexFormat;

/** A layout with every kind of part, and a file of it in each byte order. */
public final class Depot {
  private static final Path RESOURCES = Path.of("src/test/resources");

  private Depot() {}

  public static Layout layout(Path folder) throws IOException {
    return Compiled.source(
        folder,
        QualifiedName.of("", "Depot"),
        Files.readString(RESOURCES.resolve("Depot.java.txt")));
  }

  /** Writes the file of an order, {@code big} or {@code little}, into a folder. */
  public static Path file(Path folder, String order) throws IOException {
    String annotated = Files.readString(RESOURCES.resolve("Depot-" + order + ".hex"));
    return Files.write(
        folder.resolve(order + ".bin"),
        HexFormat.of().parseHex(annotated.replaceAll(" .*\\R", "")));
  }
}
