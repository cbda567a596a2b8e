package dev.slotwise.cli.verbs;

import dev.slotwise.cli.files.AnyCase;
import dev.slotwise.cli.files.Failures;
import dev.slotwise.cli.files.InputFile;
import dev.slotwise.cli.files.OutputFile;
import dev.slotwise.cli.layouts.ImportOptions;
import dev.slotwise.cli.terminal.BadInputException;
import dev.slotwise.cli.terminal.ExitStatus;
import dev.slotwise.cli.terminal.Terminal;
import dev.slotwise.cli.terminal.Verb;
import dev.slotwise.convert.imports.Imported;
import dev.slotwise.convert.source.JavaPrinter;
import dev.slotwise.schema.QualifiedName;
import dev.slotwise.schema.text.Escapes;
import dev.slotwise.schema.text.Phrases;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** {@code slotwise import}. */
@Command(
    name = "import",
    description =
        "Turns the structs of a C header, or a Kaitai Struct spec, into Java layouts with explicit offsets, for you to own and refine. A header needs clang.",
    footer = {
      "  slotwise import /usr/include/utmp.h --struct utmp -o src/main/java --package org.example",
      "  slotwise import save.h --target dos32 --pack 1 -o layouts",
      "  slotwise import gif.ksy -o layouts"
    })
public final class ImportCommand implements Verb {
  private static final int MOST_LISTED = 5;

  @Parameters(paramLabel = "FILE", description = "A C header, FILE.h, or a Kaitai spec, FILE.ksy.")
  private Path file = Path.of("");

  @Option(
      names = {"-o", "--output"},
      required = true,
      paramLabel = "DIR",
      description = "The root of your sources. The files go into their package's folder there.")
  private Path folder = Path.of("");

  @Option(
      names = "--package",
      paramLabel = "PACKAGE",
      converter = PackageConverter.class,
      description = "The package of the layouts. By default they have none.")
  private String packageName = "";

  @Option(
      names = "--struct",
      paramLabel = "NAME",
      description =
          "For a C header: a struct or union to take, with all that it uses. By default, all are taken.")
  private List<String> structs = new ArrayList<>();

  @Mixin private final ImportOptions options = new ImportOptions();

  @Option(names = "--force", description = "Replace sources that are there already.")
  private boolean force;

  @Override
  public ExitStatus run(Terminal terminal) throws IOException {
    Path home = folder.resolve(packageName.replace('.', '/'));
    requireFolder(home);
    Imported imported = options.read(file, structs, packageName);
    Map<QualifiedName, String> sources = JavaPrinter.printAll(imported.layouts());
    Map<Path, byte[]> changed = new LinkedHashMap<>();
    for (Map.Entry<QualifiedName, String> source : sources.entrySet()) {
      Path path = home.resolve(source.getKey().simpleName() + ".java");
      byte[] bytes = source.getValue().getBytes(StandardCharsets.UTF_8);
      if (!Files.isRegularFile(path)
          || !Arrays.equals(InputFile.startOf(path, bytes.length + 1), bytes)) {
        changed.put(path, bytes);
      }
    }
    requireFree(changed.keySet());
    try {
      Files.createDirectories(home);
    } catch (IOException e) {
      throw new BadInputException(home + ": cannot make this folder: " + Failures.reasonOf(e));
    }
    for (Path path : changed.keySet()) {
      new OutputFile(path, force).requireReplaceable(OutputFile.Kind.SOURCE);
    }
    for (Map.Entry<Path, byte[]> source : changed.entrySet()) {
      new OutputFile(source.getKey(), force).write(OutputFile.Kind.SOURCE, source.getValue());
      terminal.println(Escapes.printable(source.getKey().toString()));
    }
    imported.remarks().forEach(terminal::note);
    if (changed.size() < sources.size()) {
      terminal.note(
          "Left as they are, since they are the same: "
              + Phrases.counted(sources.size() - changed.size(), "file")
              + ".");
    }
    return ExitStatus.FINE;
  }

  private static void requireFolder(Path home) {
    for (Path step = home; step != null; step = step.getParent()) {
      if (Files.exists(step) && !Files.isDirectory(step)) {
        throw new BadInputException(
            step + ": a file, but -o takes a folder, with one inside for each name of the package");
      }
    }
  }

  /** The sources of one import need each other, so either all are written or none. */
  private void requireFree(Set<Path> paths) throws IOException {
    List<String> taken = new ArrayList<>();
    for (Path path : paths) {
      Path inAnyCase = AnyCase.find(path);
      if (!inAnyCase.getFileName().equals(path.getFileName())) {
        throw new BadInputException(
            "%s differs from %s only in letter case, which not every system tells apart; rename it, or give -o another folder"
                .formatted(inAnyCase, path.getFileName()));
      }
      if (Files.exists(path, LinkOption.NOFOLLOW_LINKS)) {
        taken.add(path.toString());
      }
    }
    if (!force && !taken.isEmpty()) {
      String more =
          taken.size() > MOST_LISTED ? " and " + (taken.size() - MOST_LISTED) + " more" : "";
      throw new BadInputException(
          "nothing is written, since you may have refined %s%s; give -o another folder, or add --force"
              .formatted(
                  String.join(", ", taken.subList(0, Math.min(MOST_LISTED, taken.size()))), more));
    }
  }
}
