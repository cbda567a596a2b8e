package dev.slotwise.convert.imports.kaitai;

import dev.slotwise.convert.imports.ImportException;
import dev.slotwise.convert.imports.Imported;
import dev.slotwise.schema.Layout;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Collectors;

/** Turns a Kaitai spec, with its imports, into layouts that read the same values. */
public final class KaitaiImport {
  /** Each round settles at least one step of what depends on what. Real specs take a few. */
  private static final int MOST_ROUNDS = 200;

  private KaitaiImport() {}

  /**
   * Returns a layout for each type of the spec, its own first.
   *
   * @throws ImportException with a line for each obstacle, which starts with its file and line
   */
  public static Imported read(Path spec, KaitaiOptions options) throws IOException {
    try {
      return convert(SpecLoader.load(spec, options.importPaths()), options);
    } catch (Obstacle obstacle) {
      throw new ImportException(obstacle.toLine());
    }
  }

  private static Imported convert(List<KsyType> specs, KaitaiOptions options) {
    KsyType main = specs.get(0);
    Uses uses = new Uses(specs);
    Needs needs = new Needs(uses);
    Naming naming = new Naming(options.packageName(), specs);
    for (int round = 0; round < MOST_ROUNDS; round++) {
      int known = needs.count();
      Conversion conversion = new Conversion(uses, needs, naming);
      List<Layout> layouts = conversion.layoutsOf(main);
      if (needs.count() == known) {
        conversion.leaveOutWhatBreaksRules();
      }
      if (needs.count() == known) {
        refuseUnless(options.partial(), needs);
        return new Imported(layouts, needs.omissions().stream().map(Omission::remark).toList());
      }
    }
    refuseUnless(options.partial(), needs);
    throw new Obstacle(
        main.line, "What is left out takes others with it more than " + MOST_ROUNDS + " times.");
  }

  private static void refuseUnless(boolean partial, Needs needs) {
    if (!partial && !needs.omissions().isEmpty()) {
      throw new ImportException(
          needs.omissions().stream()
              .filter(omission -> !omission.obstacle().isConsequence())
              .map(Omission::refusal)
              .distinct()
              .collect(Collectors.joining("\n")));
    }
  }
}
