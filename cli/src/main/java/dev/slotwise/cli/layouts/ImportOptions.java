package dev.slotwise.cli.layouts;

import dev.slotwise.cli.files.InputFile;
import dev.slotwise.cli.terminal.BadInputException;
import dev.slotwise.convert.imports.ImportException;
import dev.slotwise.convert.imports.Imported;
import dev.slotwise.convert.imports.Names;
import dev.slotwise.convert.imports.c.CImport;
import dev.slotwise.convert.imports.c.COptions;
import dev.slotwise.convert.imports.kaitai.KaitaiImport;
import dev.slotwise.convert.imports.kaitai.KaitaiOptions;
import dev.slotwise.schema.Layout;
import dev.slotwise.schema.QualifiedName;
import dev.slotwise.schema.Slot;
import dev.slotwise.schema.text.Suggestions;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import picocli.CommandLine.Option;

/**
 * The options with which a C header or a Kaitai spec is read, for {@code import} and for {@code
 * --layout}.
 */
public final class ImportOptions {
  private static final int MOST_LISTED = 8;

  @Option(
      names = "--target",
      paramLabel = "TARGET",
      description =
          "For a C header: the machine that wrote the data, such as i386, arm, msvc32, dos or any triple of clang's. By default, this one.")
  private Optional<String> target = Optional.empty();

  @Option(
      names = "--pack",
      paramLabel = "N",
      description = "For a C header: align members to at most so many bytes, as #pragma pack does.")
  private Optional<Integer> pack = Optional.empty();

  @Option(
      names = "-I",
      paramLabel = "DIR",
      description = "A folder with what a header includes, or a spec imports.")
  private List<Path> includes = new ArrayList<>();

  @Option(
      names = "-D",
      paramLabel = "NAME[=VALUE]",
      description = "For a C header: a macro to define.")
  private List<String> defines = new ArrayList<>();

  @Option(
      names = "--charset",
      paramLabel = "CHARSET",
      description = "For a C header: the charset of char arrays, in place of ISO-8859-1.")
  private Optional<String> charset = Optional.empty();

  @Option(
      names = "--clang",
      paramLabel = "COMMAND",
      description = "For a C header: the clang to run, such as clang-17.")
  private Optional<String> clang = Optional.empty();

  @Option(
      names = "--partial",
      description = "For a Kaitai spec: keep what can be converted, and mark the rest.")
  private boolean partial;

  /** Returns whether a file is a header or a spec, by its name. */
  static boolean isImportable(Path file) {
    return isSpec(file) || LayoutLoader.hasSuffix(file, ".h");
  }

  private static boolean isSpec(Path file) {
    return LayoutLoader.hasSuffix(file, ".ksy");
  }

  /**
   * Reads a header or a spec.
   *
   * @param structs those of a header to take; none, for all
   */
  public Imported read(Path file, List<String> structs, String packageName) throws IOException {
    InputFile.sizeOf(file);
    if (!isImportable(file)) {
      throw new BadInputException(
          file + ": neither a C header, which ends in .h, nor a Kaitai spec, which ends in .ksy");
    }
    for (Path folder : includes) {
      if (!Files.isDirectory(folder)) {
        throw new BadInputException("-I " + folder + ": no such folder");
      }
    }
    try {
      return convert(file, structs, packageName);
    } catch (ImportException refusal) {
      throw new BadInputException(
          refusal.getMessage()
              + (isSpec(file) && convertsInPart(file)
                  ? "\nWith --partial, the rest is kept."
                  : ""));
    }
  }

  private boolean convertsInPart(Path spec) throws IOException {
    try {
      return !partial
          && !KaitaiImport.read(spec, new KaitaiOptions("", includes, true)).layouts().isEmpty();
    } catch (ImportException refusedToo) {
      return false;
    }
  }

  private Imported convert(Path file, List<String> structs, String packageName) throws IOException {
    if (isSpec(file)) {
      refuse(
          optionForHeaders().or(() -> structs.stream().findFirst().map(any -> "--struct")),
          "a C header",
          file);
      return KaitaiImport.read(file, new KaitaiOptions(packageName, includes, partial));
    }
    refuse(partial ? Optional.of("--partial") : Optional.empty(), "a Kaitai spec", file);
    COptions usual = COptions.usual();
    return CImport.read(
        file,
        new COptions(
            packageName,
            structs,
            target,
            pack.map(OptionalInt::of).orElse(usual.pack()),
            includes,
            defines,
            charset.orElse(usual.charset()),
            clang.orElse(usual.clang())));
  }

  /**
   * Returns the layout of a header or a spec that a name picks, or else the only one that could be
   * meant.
   */
  Layout layoutOf(Path file, Optional<String> name) throws IOException {
    if (name.isPresent() && !isSpec(file)) {
      return read(file, List.of(name.get()), "").layouts().get(0);
    }
    List<Layout> layouts = read(file, List.of(), "").layouts();
    if (name.isPresent()) {
      String wanted = new Names().type(name.get()).java();
      List<Layout> all =
          layouts.stream().flatMap(layout -> layout.withAllNested().stream()).toList();
      return all.stream()
          .filter(layout -> layout.name().simpleName().equals(wanted))
          .findFirst()
          .orElseThrow(
              () ->
                  new BadInputException(
                      "%s has no type %s%s"
                          .formatted(
                              file,
                              name.get(),
                              Suggestions.didYouMean(
                                  wanted,
                                  all.stream()
                                      .map(layout -> layout.name().simpleName())
                                      .toList()))));
    }
    Set<QualifiedName> held =
        layouts.stream()
            .flatMap(layout -> layout.reachable(Slot::isStored).stream().skip(1))
            .map(Layout::name)
            .collect(Collectors.toSet());
    List<String> outermost =
        layouts.stream()
            .map(Layout::name)
            .filter(each -> !held.contains(each))
            .map(QualifiedName::simpleName)
            .toList();
    if (outermost.size() > 1 && !isSpec(file)) {
      throw new BadInputException(
          "%1$s has %2$s structs that no other holds (%3$s%4$s); name one, as in --layout %1$s:%5$s"
              .formatted(
                  file,
                  outermost.size(),
                  outermost.stream().limit(MOST_LISTED).collect(Collectors.joining(", ")),
                  outermost.size() > MOST_LISTED ? ", ..." : "",
                  outermost.get(0)));
    }
    return layouts.get(0);
  }

  /** Refuses these options for a layout that is no header or spec, where they would do nothing. */
  void requireUnused(String layout) {
    optionForHeaders()
        .or(
            () ->
                partial ? Optional.of("--partial") : includes.stream().findFirst().map(any -> "-I"))
        .ifPresent(
            option -> {
              throw new BadInputException(
                  "%s is for a layout in a .h or .ksy file, and not for %s"
                      .formatted(option, layout));
            });
  }

  private Optional<String> optionForHeaders() {
    return Stream.of(
            target.map(any -> "--target"),
            pack.map(any -> "--pack"),
            defines.stream().findFirst().map(any -> "-D"),
            charset.map(any -> "--charset"),
            clang.map(any -> "--clang"))
        .flatMap(Optional::stream)
        .findFirst();
  }

  private static void refuse(Optional<String> option, String kind, Path file) {
    if (option.isPresent()) {
      throw new BadInputException(
          "%s is for %s, and not for %s".formatted(option.get(), kind, file));
    }
  }
}
