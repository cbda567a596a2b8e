package dev.slotwise.convert.imports.c;

import dev.slotwise.convert.imports.ImportException;
import dev.slotwise.schema.text.Escapes;
import dev.slotwise.schema.text.Phrases;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;

/** Spells options for clang. Each value is joined to its flag, so none can be taken for a flag. */
final class Flags {
  private static final Pattern DEFINE =
      Pattern.compile("[A-Za-z_$][\\w$]*(\\([\\w$, .]*\\))?(=\\P{Cc}*)?");
  private static final Pattern TRIPLE = Pattern.compile("\\w[\\w.-]*");
  private static final List<Integer> PACKS = List.of(1, 2, 4, 8, 16);

  private Flags() {}

  static List<String> of(COptions options) {
    List<String> flags =
        new ArrayList<>(
            List.of(
                "-fsyntax-only",
                "-std=gnu11",
                "-fdeclspec",
                "-w",
                "-fno-color-diagnostics",
                "-fno-crash-diagnostics",
                "-fno-spell-checking",
                "-ferror-limit=20000"));
    options.target().ifPresent(name -> flags.addAll(target(name)));
    options.pack().ifPresent(bytes -> flags.add(pack(bytes)));
    options.includes().forEach(folder -> flags.add(include(folder)));
    options.defines().forEach(macro -> flags.add(define(macro)));
    return flags;
  }

  static ImportException unknownTarget(String name) {
    return new ImportException(
        "Clang knows no target %s. Give one of its triples, or one of %s."
            .formatted(Phrases.quoted(name), String.join(", ", Target.names())));
  }

  private static List<String> target(String name) {
    if (!TRIPLE.matcher(name).matches()) {
      throw unknownTarget(name);
    }
    Optional<Target> known = Target.named(name);
    // Freestanding, clang's own stdint.h does not go on to that of this machine.
    List<String> flags =
        new ArrayList<>(
            List.of("--target=" + known.map(Target::triple).orElse(name), "-ffreestanding"));
    if (known.equals(Optional.of(Target.DOS))) {
      // The sign of the stand-in's char depends on the version of clang.
      flags.add("-fsigned-char");
    }
    return flags;
  }

  private static String pack(int bytes) {
    if (!PACKS.contains(bytes)) {
      throw new ImportException("--pack is 1, 2, 4, 8 or 16, not " + bytes + ".");
    }
    return "-fpack-struct=" + bytes;
  }

  private static String include(Path folder) {
    if (!Files.isDirectory(folder)) {
      throw new ImportException(
          "There is no folder " + Escapes.printable(folder.toString()) + " to include from.");
    }
    return "-I" + folder.toAbsolutePath();
  }

  private static String define(String macro) {
    if (!DEFINE.matcher(macro).matches()) {
      throw new ImportException(
          Phrases.quoted(macro) + " defines no macro. Write NAME or NAME=value.");
    }
    return "-D" + macro;
  }
}
