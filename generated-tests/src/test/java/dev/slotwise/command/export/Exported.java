package dev.slotwise.command.export;

import dev.slotwise.testing.Run;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;

/** Exports a layout that a test spells out. */
final class Exported {
  private Exported() {}

  /** Writes the source of an interface, with the import that it needs. */
  static Path source(Path folder, String name, String declaration) throws IOException {
    return Files.writeString(
        folder.resolve(name + ".java"), "import dev.slotwise.*;\n" + declaration);
  }

  static String as(String format, Path source) {
    return Run.slotwise("export", "--format", format, "--layout", source).fine();
  }
}
