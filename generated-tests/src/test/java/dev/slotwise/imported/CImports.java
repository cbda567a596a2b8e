package dev.slotwise.imported;

import dev.slotwise.convert.imports.Imported;
import dev.slotwise.convert.imports.c.CImport;
import dev.slotwise.convert.imports.c.COptions;
import dev.slotwise.schema.Layout;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;

/** Runs the C import as the tests need it. */
final class CImports {
  private CImports() {}

  /** Imports for this machine: the named structs, or else all of the header's own. */
  static Imported read(Path header, String... structs) throws IOException {
    return read(header, List.of(structs), Optional.empty(), OptionalInt.empty());
  }

  static Imported read(Path header, List<String> structs, Optional<String> target, OptionalInt pack)
      throws IOException {
    COptions usual = COptions.usual();
    return CImport.read(
        header,
        new COptions(
            "imported",
            structs,
            target,
            pack,
            usual.includes(),
            usual.defines(),
            usual.charset(),
            usual.clang()));
  }

  static Layout layout(Imported imported, String simpleName) {
    return imported.layouts().stream()
        .filter(layout -> layout.name().simpleName().equals(simpleName))
        .findFirst()
        .orElseThrow(() -> new AssertionError("no layout is named " + simpleName));
  }
}
