package dev.slotwise.benchmarks.kaitai;

import dev.slotwise.benchmarks.kaitai.KaitaiParser.Origin;
import dev.slotwise.benchmarks.kaitai.KaitaiParser.Parse;
import dev.slotwise.benchmarks.kaitai.KaitaiParser.Summary;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collection;
import java.util.EnumMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.TreeMap;
import java.util.concurrent.Callable;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** Prints the figures in {@code docs/import-kaitai.md}. */
@Command(
    name = "MeasureKaitaiImport",
    mixinStandardHelpOptions = true,
    showDefaultValues = true,
    description =
        "Imports and compiles Kaitai specs, and compares what they read with Kaitai's own parsers. Exits with 1 if any disagrees or does not compile.")
public final class MeasureKaitaiImport implements Callable<Integer> {
  private static final int BATCH = 40;
  private static final int COMMONEST = 15;
  private static final Pattern NO_SAMPLE =
      Pattern.compile(".*\\.(md|license|py|txt|json|java|dts)");

  @Parameters(
      index = "0",
      paramLabel = "SPECS",
      description = "A folder with .ksy files at any depth.")
  private Path specFolder = Path.of("");

  @Parameters(
      index = "1..*",
      paramLabel = "SAMPLES",
      description = "Folders of samples. Each sample lies in a folder with the name of its spec.")
  private List<Path> sampleFolders = new ArrayList<>();

  @Option(
      names = "--kaitai",
      paramLabel = "DIR",
      required = true,
      defaultValue = "${env:KAITAI_HOME}",
      description = "Where npm put Kaitai's compiler and runtime, if not in KAITAI_HOME.")
  private Path home = Path.of("");

  @Option(
      names = "--work",
      paramLabel = "DIR",
      required = true,
      description = "A new folder, for the Java source and for the files that disagree.")
  private Path work = Path.of("");

  @Option(names = "--only", paramLabel = "REGEX", description = "The names of the specs to take.")
  private Pattern only = Pattern.compile(".*");

  @Option(
      names = "--drawn",
      paramLabel = "N",
      description = "The files to draw, and samples to mutate, for each spec.")
  private int drawn = 50;

  @Option(names = "--seed", paramLabel = "N", description = "Decides the drawn and mutated files.")
  private int seed = 1;

  @Option(
      names = "--no-compile",
      description = "Compare only inspect, and not the bindings, which is quicker.")
  private boolean skipsCompiling;

  private final Map<Origin, Tally> whole = new EnumMap<>(Origin.class);
  private final Tally partial = new Tally();
  private final List<Summary> wholeSummaries = new ArrayList<>();
  private final List<String> refusals = new ArrayList<>();

  private MeasureKaitaiImport() {}

  public static void main(String[] args) {
    System.exit(new CommandLine(new MeasureKaitaiImport()).execute(args));
  }

  @Override
  public Integer call() throws IOException, ClassNotFoundException {
    if (Files.exists(work)) {
      System.err.println(work + " exists already. Name a new folder with --work.");
      return 2;
    }
    List<Spec> specs = new ArrayList<>();
    for (Path file : filesIn(List.of(specFolder))) {
      if (file.toString().endsWith(".ksy") && only.matcher(Spec.nameOf(file)).matches()) {
        specs.add(Spec.imported(file));
      }
    }
    try (Build build = new Build(work.resolve("java"));
        KaitaiParser kaitai = new KaitaiParser(home, work)) {
      return measure(specs, build, kaitai) ? 0 : 1;
    }
  }

  private boolean measure(List<Spec> specs, Build build, KaitaiParser kaitai)
      throws IOException, ClassNotFoundException {
    List<Spec> kept = specs.stream().filter(spec -> !spec.layouts().isEmpty()).toList();
    for (int i = 0; i < kept.size() && !skipsCompiling; i += BATCH) {
      build.compile(kept.subList(i, Math.min(i + BATCH, kept.size())));
    }
    List<Spec> built =
        kept.stream().filter(spec -> !build.failures().containsKey(spec.name())).toList();
    List<Path> samples =
        filesIn(sampleFolders).stream()
            .filter(file -> !NO_SAMPLE.matcher(file.toString()).matches())
            .toList();
    for (Spec spec : built) {
      System.err.println("Comparing " + spec.name());
      compare(
          spec, skipsCompiling ? Subject.uncompiled(spec) : build.subjectOf(spec), samples, kaitai);
    }

    printCounts(specs, built);
    List<String> disagreements =
        tallies().flatMap(tally -> tally.disagreements().stream()).toList();
    printList("Do not compile", build.failures().values());
    printList("Disagreements", disagreements);
    printList("Kaitai fails on", refusals);
    printList("Commonest obstacles, by the specs that have them", commonestObstacles(specs));
    return disagreements.isEmpty() && build.failures().isEmpty() && !whole.isEmpty();
  }

  private void compare(Spec spec, Subject subject, List<Path> samples, KaitaiParser kaitai)
      throws IOException {
    List<Path> own =
        samples.stream()
            .filter(file -> file.endsWith(Path.of(spec.name()).resolve(file.getFileName())))
            .toList();
    List<Parse> telling = new ArrayList<>();
    Summary summary =
        kaitai.read(
            spec.file(),
            own,
            drawn,
            seed,
            parse -> {
              Tally tally =
                  spec.isWhole()
                      ? whole.computeIfAbsent(parse.origin(), origin -> new Tally())
                      : partial;
              if (tally.add(spec, parse, new Agreement(subject, parse))
                  && parse.origin() != Origin.SAMPLE) {
                telling.add(parse);
              }
            });
    for (Parse parse : telling) {
      Files.write(work.resolve(spec.name() + "-" + parse.name() + ".bin"), parse.bytes());
    }
    summary.refusals().forEach(refusal -> refusals.add(spec.name() + ", " + refusal));
    if (spec.isWhole()) {
      wholeSummaries.add(summary);
    }
  }

  private void printCounts(List<Spec> specs, List<Spec> built) {
    System.out.printf(
        "%d specs: %d convert whole, %d in part.%n",
        specs.size(),
        specs.stream().filter(Spec::isWhole).count(),
        specs.stream().filter(spec -> !spec.isWhole() && !spec.layouts().isEmpty()).count());
    List<String> wholeNames = built.stream().filter(Spec::isWhole).map(Spec::name).toList();
    if (!skipsCompiling) {
      System.out.printf(
          "%d whole and %d partial ones compile.%n",
          wholeNames.size(), built.size() - wholeNames.size());
    }
    System.out.println(
        "\n| Files | Specs | Files that Kaitai reads | Values compared | Fields that disagree |");
    System.out.println("|---|--:|--:|--:|--:|");
    whole.forEach(
        (origin, tally) ->
            printRow("whole specs, " + origin.name().toLowerCase(Locale.ROOT), tally));
    printRow("partial specs, all", partial);
    int fields = wholeSummaries.stream().mapToInt(Summary::fields).sum();
    int unreached = wholeSummaries.stream().mapToInt(summary -> summary.unreached().size()).sum();
    System.out.printf(
        "%nThe files reach %d of the %d fields and instances in the whole specs.%n",
        fields - unreached, fields);

    System.out.println(
        "Whole specs with no file that Kaitai reads: "
            + wholeNames.stream()
                .filter(
                    name ->
                        whole.values().stream().noneMatch(tally -> tally.specs().contains(name)))
                .toList());
    System.out.println(
        "Whole specs in which a member keeps its padding: "
            + whole.values().stream()
                .flatMap(tally -> tally.padded().stream())
                .distinct()
                .sorted()
                .toList());
  }

  private Stream<Tally> tallies() {
    return Stream.concat(whole.values().stream(), Stream.of(partial));
  }

  private static void printRow(String label, Tally tally) {
    System.out.printf(
        Locale.ROOT,
        "| %s | %d | %,d | %,d | %d |%n",
        label,
        tally.specs().size(),
        tally.files(),
        tally.values(),
        tally.disagreements().size());
  }

  private static void printList(String title, Collection<String> lines) {
    if (!lines.isEmpty()) {
      System.out.println("\n### " + title + "\n");
      lines.forEach(line -> System.out.println("- " + line));
    }
  }

  private static List<String> commonestObstacles(List<Spec> specs) {
    Map<String, Long> counts =
        specs.stream()
            .flatMap(spec -> spec.obstacles().stream().map(MeasureKaitaiImport::kindOf).distinct())
            .collect(Collectors.groupingBy(kind -> kind, TreeMap::new, Collectors.counting()));
    return counts.entrySet().stream()
        .sorted(Map.Entry.<String, Long>comparingByValue().reversed())
        .limit(COMMONEST)
        .map(count -> count.getValue() + ": " + count.getKey())
        .toList();
  }

  /** Takes the place and the names out of an obstacle, so that those of one kind are equal. */
  private static String kindOf(String obstacle) {
    return obstacle.replaceFirst("^.*?:\\d+: \\S+ ", "");
  }

  private static List<Path> filesIn(List<Path> folders) throws IOException {
    List<Path> found = new ArrayList<>();
    for (Path folder : folders) {
      try (Stream<Path> files = Files.walk(folder)) {
        files.filter(Files::isRegularFile).sorted().forEach(found::add);
      }
    }
    return found;
  }
}
