package dev.slotwise.convert.imports.c;

import dev.slotwise.convert.imports.ImportException;
import dev.slotwise.convert.imports.Imported;
import dev.slotwise.schema.Layout;
import dev.slotwise.schema.Pad;
import dev.slotwise.schema.QualifiedName;
import dev.slotwise.schema.Slot;
import dev.slotwise.schema.ValueType.TextType;
import dev.slotwise.schema.rules.Problem;
import dev.slotwise.schema.rules.Rules;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;

/**
 * Imports the structs and unions of a C header. Clang runs three times: for the declarations, for
 * the types of their members, and for sizes and offsets.
 */
public final class CImport {
  private CImport() {}

  /**
   * Returns the layouts of a header.
   *
   * @throws ImportException if the header or an option is refused
   */
  public static Imported read(Path header, COptions options) throws IOException {
    checkCharset(options.charset());
    Sources sources = new Sources(header);
    StandIns standIns = new StandIns();
    try (Clang clang = new Clang(options.clang(), Flags.of(options))) {
      Header compiled = new Header(header, options, clang, sources, standIns);
      Declarations declarations = new Declarations(compiled.parse(), sources);
      Selection selection = new Selection(header, declarations);
      boolean areNamed = !options.structs().isEmpty();
      List<Tag> roots = areNamed ? selection.named(options.structs()) : selection.own();
      FieldTypes types = new FieldTypes(compiled, declarations);
      Layouts layouts =
          new Layouts(
              options, sources, types, new Measures(compiled, declarations, types, roots), roots);

      Map<Tag, Layout> made = new LinkedHashMap<>();
      List<String> leftOut = new ArrayList<>();
      for (Tag root : roots) {
        try {
          made.put(root, layouts.of(root));
        } catch (Unfit unfit) {
          leftOut.add(unfit.explainFor(root.name()));
        }
      }
      if (made.isEmpty() || (areNamed && !leftOut.isEmpty())) {
        throw new ImportException(String.join("\n", leftOut));
      }
      List<String> remarks =
          Stream.of(
                  options.target().flatMap(Target::named).map(Target::remarks).orElse(List.of()),
                  standIns.remarks(),
                  areNamed ? List.<String>of() : selection.remarks(),
                  leftOut,
                  layouts.remarks(),
                  sources.remarks())
              .flatMap(List::stream)
              .toList();
      return new Imported(areNamed ? List.copyOf(made.values()) : mainFirst(made, types), remarks);
    }
  }

  /** A header builds up to its main struct, so that is the last one that no other holds. */
  private static List<Layout> mainFirst(Map<Tag, Layout> made, FieldTypes types) {
    Set<Tag> held = types.heldBy(made.keySet());
    Tag main =
        made.keySet().stream()
            .filter(tag -> !held.contains(tag))
            .reduce((first, second) -> second)
            .orElseThrow();
    return Stream.concat(Stream.of(main), made.keySet().stream())
        .distinct()
        .map(made::get)
        .toList();
  }

  private static void checkCharset(String charset) {
    Layout sample =
        Layout.builder(QualifiedName.of("", "Sample"), Integer.BYTES)
            .slot(Slot.builder("char[]", 0, Integer.BYTES, new TextType(charset, Pad.NUL)))
            .build();
    List<Problem> problems = Rules.problemsOf(sample);
    if (!problems.isEmpty()) {
      throw new ImportException(problems.get(0).fault() + " " + problems.get(0).remedy());
    }
  }
}
