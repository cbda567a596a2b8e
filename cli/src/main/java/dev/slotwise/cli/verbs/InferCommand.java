package dev.slotwise.cli.verbs;

import static java.util.Objects.requireNonNull;

import dev.slotwise.cli.files.InputFile;
import dev.slotwise.cli.files.OutputFile;
import dev.slotwise.cli.known.KnownValues;
import dev.slotwise.cli.layouts.BuiltIns;
import dev.slotwise.cli.layouts.Framing;
import dev.slotwise.cli.layouts.LayoutOption;
import dev.slotwise.cli.layouts.PlaceOptions;
import dev.slotwise.cli.layouts.SourceRoot;
import dev.slotwise.cli.listing.JsonDraft;
import dev.slotwise.cli.terminal.BadInputException;
import dev.slotwise.cli.terminal.ExitStatus;
import dev.slotwise.cli.terminal.Terminal;
import dev.slotwise.cli.terminal.Verb;
import dev.slotwise.convert.source.JavaPrinter;
import dev.slotwise.inspect.Document;
import dev.slotwise.inspect.infer.Draft;
import dev.slotwise.inspect.infer.Inference;
import dev.slotwise.inspect.infer.Known;
import dev.slotwise.schema.Layout;
import dev.slotwise.schema.QualifiedName;
import dev.slotwise.schema.text.Phrases;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** {@code slotwise infer}. */
@Command(
    name = "infer",
    description =
        "Drafts a partial layout from sample files, as Java source that compiles and opens each of them. Every slot's Javadoc says why it was guessed. With --layout, it drafts a refinement for the gaps alone.",
    footer = {
      "  slotwise infer saves/*.sav -o Save.java",
      "  slotwise infer saves/*.sav --known values.csv --json",
      "  slotwise infer saves/*.sav --layout Save.java -o MoreSave.java"
    })
public final class InferCommand implements Verb {
  private static final String SUFFIX = ".java";

  @Parameters(
      arity = "1..*",
      paramLabel = "FILE",
      description = "Files of one format. The more they differ, the better the draft.")
  private List<Path> files = List.of();

  @Option(
      names = "--known",
      paramLabel = "VALUES.csv",
      description = "Values to find and name: a column called file, and a column for each value.")
  private Optional<Path> known = Optional.empty();

  @Option(
      names = "--json",
      description = "Print the guesses with their evidence, in place of the source.")
  private boolean json;

  @Option(
      names = {"-o", "--output"},
      paramLabel = "Name.java",
      description = "Write the source to this new file. It gives the layout its name.")
  private Optional<Path> output = Optional.empty();

  @Option(
      names = "--package",
      paramLabel = "PACKAGE",
      converter = PackageConverter.class,
      description = "The draft's package. By default it has that of your --layout, or none.")
  private Optional<String> packageName = Optional.empty();

  @Option(names = "--force", description = "Let -o replace a file.")
  private boolean force;

  @Mixin private final LayoutOption layout;
  @Mixin private final PlaceOptions place = new PlaceOptions();

  public InferCommand(BuiltIns builtIns) {
    this.layout = new LayoutOption(builtIns);
  }

  @Override
  public ExitStatus run(Terminal terminal) throws IOException {
    Optional<OutputFile> target = output.map(file -> new OutputFile(file, force));
    if (target.isPresent()) {
      requireWritable(target.get());
    }
    List<Long> lengths = new ArrayList<>();
    for (Path file : files) {
      lengths.add(InputFile.sizeOf(file));
      if (lengths.get(lengths.size() - 1) == 0) {
        throw new BadInputException(
            file + ": the file is empty, so nothing can be told from it; leave it out");
      }
    }
    List<Known> values =
        known.isPresent() ? KnownValues.read(known.get(), files, terminal::note) : List.of();
    List<Layout> refined = new ArrayList<>();
    Draft draft;
    if (layout.given().isPresent() || place.isGiven()) {
      Framing framing = layout.framingOf(files.get(0), place);
      Layout parent = framing.layout();
      Inference.requireWithinLimits(
          lengths.stream().map(length -> parent.hasParts() ? length : parent.size()).toList());
      refined.add(parent);
      draft = ofGaps(framing, values);
    } else {
      Inference.requireWithinLimits(lengths);
      draft = ofFiles(values);
    }
    String source =
        requireNonNull(JavaPrinter.print(draft.layout(), refined).get(draft.layout().name()));
    if (target.isPresent()) {
      target.get().write(OutputFile.Kind.SOURCE, source.getBytes(StandardCharsets.UTF_8));
    }
    if (json) {
      JsonDraft.print(draft, terminal);
    } else if (target.isEmpty()) {
      source.lines().forEach(terminal::println);
    }
    draft.remarks().forEach(terminal::note);
    output.ifPresent(
        file ->
            terminal.note(
                "Wrote %s, with %s."
                    .formatted(file, Phrases.counted(draft.slots().size(), "guessed slot"))));
    if (output.isPresent() && layout.given().flatMap(layout.loader()::javaSourceOf).isPresent()) {
      remarkIfOutOfReach(output.get(), terminal);
    }
    return ExitStatus.FINE;
  }

  private void remarkIfOutOfReach(Path draft, Terminal terminal) throws IOException {
    try {
      layout.loader().load(draft.toString());
    } catch (BadInputException notFound) {
      terminal.note(
          "From there it does not compile as --layout. Put it beside the source that it refines, in the folder of their package.");
    }
  }

  private Draft ofFiles(List<Known> values) throws IOException {
    QualifiedName name = name("");
    List<ByteBuffer> samples = new ArrayList<>();
    for (Path file : files) {
      samples.add(ByteBuffer.wrap(InputFile.read(file, Inference.MOST_BYTES, "a sample")));
    }
    return Inference.ofFiles(name, samples, values);
  }

  private Draft ofGaps(Framing framing, List<Known> values) throws IOException {
    String given = layout.given().orElseThrow();
    if (layout.loader().isSchemaAlone(given) && (!json || output.isPresent())) {
      throw new BadInputException(
          "a schema's JSON, a header or a spec has no class to refine; give --layout a jar or a .java file, such as import writes, or use --json alone");
    }
    // A user's layout may be visible only in its own package. A built-in one is public.
    QualifiedName name =
        name(
            layout.loader().placeOf(given).isPresent()
                ? framing.layout().name().packageName()
                : "");
    if (framing.layout().withAllNested().stream()
        .anyMatch(
            held ->
                held.name().packageName().equals(name.packageName())
                    && held.name().simpleNames().get(0).equalsIgnoreCase(name.simpleName()))) {
      throw new BadInputException(
          "the draft would be called %s, as is a layout that it refines; give -o another name"
              .formatted(name));
    }
    if (framing.layout().name().packageName().isEmpty() && !name.packageName().isEmpty()) {
      throw new BadInputException(
          "%s has no package, so Java lets nothing in a package refine it; leave out --package"
              .formatted(framing.layoutName()));
    }
    List<Document> documents = new ArrayList<>();
    for (Path file : files) {
      documents.add(framing.read(file));
    }
    return Inference.ofGaps(name, documents, values);
  }

  private QualifiedName name(String usualPackage) {
    String file = output.map(path -> String.valueOf(path.getFileName())).orElse("Draft" + SUFFIX);
    String type = file.substring(0, Math.max(0, file.length() - SUFFIX.length()));
    if (!file.endsWith(SUFFIX) || !type.matches("\\p{Lu}[\\p{L}\\p{Nd}_]*")) {
      throw new BadInputException(
          "-o names the layout too, so it needs a Java file with a capital letter, such as Save.java, and not "
              + file);
    }
    return QualifiedName.of(packageName.orElse(usualPackage), type);
  }

  /** Refuses before the work what would be refused after it. */
  private void requireWritable(OutputFile target) throws IOException {
    for (Path input : Stream.concat(files.stream(), known.stream()).toList()) {
      target.requireApart(input);
    }
    layout.requireApart(target);
    Optional<SourceRoot> source = layout.given().flatMap(layout.loader()::javaSourceOf);
    if (force && source.isPresent() && Files.exists(target.file())) {
      Set<Path> needed = new LinkedHashSet<>();
      source.get().compile(Map.of(), needed);
      for (Path file : needed) {
        if (target.isSameAs(file)) {
          throw new BadInputException(
              "the draft would replace %s, which it refines and cannot do without; give -o another name"
                  .formatted(target.file()));
        }
      }
    }
    target.requireReplaceable(OutputFile.Kind.SOURCE);
  }
}
