package dev.slotwise.convert.imports.kaitai;

import dev.slotwise.convert.imports.ImportException;
import dev.slotwise.convert.imports.Imported;
import dev.slotwise.schema.Layout;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Turns a Kaitai spec, with its imports, into layouts that read the same values. */
public final class KaitaiImport {
  /** Each round settles at least one step of what depends on what. Real specs take a few. */
  private static final int MOST_ROUNDS = 200;

  private KaitaiImport() {}

  /**
   * Returns a layout for each type of the spec and of its imports, its own first.
   *
   * @throws ImportException with a line for each obstacle, which starts with its file and line
   */
  public static Imported read(Path spec, KaitaiOptions options) throws IOException {
    List<KsyType> specs;
    try {
      specs = SpecLoader.load(spec, options.importPaths());
    } catch (Obstacle malformed) {
      throw new ImportException(malformed.toLine());
    }
    Uses uses = new Uses(specs);
    Needs needs = new Needs(uses);
    List<Layout> layouts;
    try {
      layouts = settle(specs, uses, needs, new Naming(options.packageName(), specs));
    } catch (Obstacle ofWholeType) {
      throw refusal(affecting(specs.get(0), needs), Stream.of(ofWholeType.toLine()));
    }
    List<Omission> missed = affecting(specs.get(0), needs);
    if (!options.partial() && !missed.isEmpty()) {
      throw refusal(missed, Stream.empty());
    }
    return new Imported(layouts, needs.omissions().stream().map(Omission::remark).toList());
  }

  private static List<Layout> settle(List<KsyType> specs, Uses uses, Needs needs, Naming naming) {
    for (int round = 0; round < MOST_ROUNDS; round++) {
      int known = needs.count();
      Conversion conversion = new Conversion(uses, needs, naming);
      List<Layout> layouts = conversion.layoutsOf(specs);
      if (needs.count() == known) {
        conversion.leaveOutWhatBreaksRules();
      }
      if (needs.count() == known) {
        return layouts;
      }
    }
    throw new Obstacle(
        specs.get(0).line,
        "Its members depend on each other through more than " + MOST_ROUNDS + " steps.");
  }

  /** A spec is whole even if something is left out of imported types that it does not use. */
  private static List<Omission> affecting(KsyType spec, Needs needs) {
    Set<KsyType> used =
        Uses.reachable(
            spec.withAllInner(),
            type ->
                Stream.concat(
                    type.fields().stream().flatMap(Field::heldTypes),
                    type.types.values().stream().filter(Wrappers::isAdded)));
    return needs.omissions().stream()
        .filter(omission -> used.contains(omission.field().owner))
        .toList();
  }

  /** Names each cause, but not what would only be left out with it. */
  private static ImportException refusal(List<Omission> missed, Stream<String> more) {
    Stream<String> causes =
        missed.stream()
            .filter(omission -> !omission.obstacle().isConsequence())
            .map(Omission::refusal);
    return new ImportException(
        Stream.concat(causes, more).distinct().collect(Collectors.joining("\n")));
  }
}
