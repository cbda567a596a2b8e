package dev.slotwise.benchmarks.kaitai;

import dev.slotwise.convert.imports.ImportException;
import dev.slotwise.convert.imports.kaitai.KaitaiImport;
import dev.slotwise.convert.imports.kaitai.KaitaiOptions;
import dev.slotwise.schema.Layout;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;

/**
 * A spec and what the import made of it.
 *
 * @param obstacles why it does not convert whole; empty if it does
 * @param layouts the whole or the partial result, the main layout first; empty if there is none
 */
record Spec(Path file, List<String> obstacles, List<Layout> layouts) {
  static Spec imported(Path file) throws IOException {
    try {
      return new Spec(file, List.of(), layoutsOf(file, false));
    } catch (ImportException refusal) {
      List<String> obstacles = Objects.requireNonNull(refusal.getMessage()).lines().toList();
      try {
        return new Spec(file, obstacles, layoutsOf(file, true));
      } catch (ImportException evenInPart) {
        return new Spec(file, obstacles, List.of());
      }
    }
  }

  String name() {
    return nameOf(file);
  }

  boolean isWhole() {
    return obstacles.isEmpty();
  }

  Layout root() {
    return layouts.get(0);
  }

  static String nameOf(Path file) {
    return file.getFileName().toString().replaceFirst("\\.ksy$", "");
  }

  /** Each spec has a package of its own, so that many can be compiled at once. */
  private static List<Layout> layoutsOf(Path file, boolean partial) throws IOException {
    return KaitaiImport.read(file, new KaitaiOptions("ksy_" + nameOf(file), List.of(), partial))
        .layouts();
  }
}
