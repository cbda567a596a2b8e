package dev.slotwise.cli.verbs;

import dev.slotwise.cli.files.InputFile;
import dev.slotwise.cli.layouts.BuiltIns;
import dev.slotwise.cli.layouts.Framing;
import dev.slotwise.cli.layouts.LayoutOption;
import dev.slotwise.cli.layouts.PlaceOptions;
import dev.slotwise.cli.listing.JsonPlaces;
import dev.slotwise.cli.listing.TextPlaces;
import dev.slotwise.cli.terminal.BadInputException;
import dev.slotwise.cli.terminal.ExitStatus;
import dev.slotwise.cli.terminal.Terminal;
import dev.slotwise.cli.terminal.Verb;
import dev.slotwise.inspect.Document;
import dev.slotwise.inspect.find.Finder;
import dev.slotwise.inspect.find.LayoutFinder;
import dev.slotwise.inspect.find.Places;
import dev.slotwise.schema.text.Phrases;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.LongSummaryStatistics;
import java.util.Map;
import java.util.Optional;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** {@code slotwise find}. */
@Command(
    name = "find",
    description =
        "Finds where and how each file holds a value that you know, best first, with a @Slot line to paste. Exits with 1 if no place holds them all.",
    footer = {
      "  slotwise find a.sav=250 b.sav=300 c.sav=1875",
      "  slotwise find a.sav=Alice b.sav=Bob --layout Save.java",
      "  slotwise find log.bin=2001-02-03T04:05:06Z --limit 20 --json"
    })
public final class FindCommand implements Verb {
  /** When no place fits all the files, so many are searched alone for a hint. */
  private static final int MOST_HINTS = 4;

  @Parameters(
      arity = "1..*",
      paramLabel = "FILE=VALUE",
      description =
          "A file, and its value: a number, true or false, a time, or text. Three values that differ are mostly enough.")
  private List<String> arguments = new ArrayList<>();

  @Option(
      names = {"-n", "--limit"},
      paramLabel = "N",
      description = "Show up to so many places, in place of 5.")
  private int limit = 5;

  @Option(names = "--readings", description = "Give a line for every width and encoding that fits.")
  private boolean everyReading;

  @Option(names = "--json", description = "Print the places as JSON.")
  private boolean json;

  @Mixin private final LayoutOption layout;
  @Mixin private final PlaceOptions place = new PlaceOptions();

  public FindCommand(BuiltIns builtIns) {
    this.layout = new LayoutOption(builtIns);
  }

  @Override
  public ExitStatus run(Terminal terminal) throws IOException {
    if (limit < 1 || limit > Finder.MOST_MATCHES) {
      throw new BadInputException(
          "--limit takes 1 to %s, not %s".formatted(Finder.MOST_MATCHES, limit));
    }
    List<FileValue> wanted =
        arguments.stream().map(argument -> FileValue.parse(argument, terminal::note)).toList();
    List<String> values = wanted.stream().map(FileValue::value).toList();
    List<Document> documents = open(wanted);
    Places places = LayoutFinder.find(documents, values, limit);
    layout.reportAssumption(terminal);
    noteWhatIsNotSearched(documents, places, terminal);
    if (json) {
      JsonPlaces.print(places, terminal);
    } else {
      new TextPlaces(terminal, everyReading).print(places);
    }
    if (places.best().isEmpty()) {
      noteWhyNowhere(wanted, documents, terminal);
    } else if (places.count() > 1 && values.stream().distinct().count() == 1) {
      terminal.note(
          "With only one value to go by, %s places fit; add files in which it differs."
              .formatted(places.count()));
    }
    return ExitStatus.findingsIf(places.best().isEmpty());
  }

  private List<Document> open(List<FileValue> wanted) throws IOException {
    Map<Path, String> values = new HashMap<>();
    for (FileValue one : wanted) {
      if (InputFile.sizeOf(one.file()) == 0) {
        throw new BadInputException(one.file() + ": the file is empty, so it holds no value");
      }
      if (!values
          .computeIfAbsent(one.file().toRealPath(), file -> one.value())
          .equals(one.value())) {
        throw new BadInputException(
            one.file() + ": given with two values; search for one value at a time");
      }
    }
    Framing framing =
        layout.framingOrGap(place, wanted.stream().map(FileValue::file).toArray(Path[]::new));
    List<Document> documents = new ArrayList<>();
    for (FileValue one : wanted) {
      documents.add(framing.read(one.file()));
    }
    return documents;
  }

  private static void noteWhatIsNotSearched(
      List<Document> documents, Places places, Terminal terminal) {
    LongSummaryStatistics sizes =
        documents.stream()
            .mapToLong(document -> document.bytes().size() - document.root().offset())
            .summaryStatistics();
    if (sizes.getMin() != sizes.getMax()) {
      terminal.note(
          "The files differ in length, so they are compared from the front, for the %s that all have."
              .formatted(Phrases.bytes(sizes.getMin())));
    }
    if (documents.size() > 1 && documents.get(0).root().hasParts()) {
      terminal.note(
          "Named values are compared by path. Unnamed bytes are searched only where they lie at the same offset in every file.");
    }
    if (!places.sawAllValues()) {
      terminal.note(
          "Only the layout's first %s values are compared by path; the others, by offset."
              .formatted(LayoutFinder.MOST_VALUES));
    }
  }

  private static void noteWhyNowhere(
      List<FileValue> wanted, List<Document> documents, Terminal terminal) {
    if (Finder.mayBeMistyped(wanted.stream().map(FileValue::value).toList())) {
      terminal.note(
          "The values are taken as text. Type a number as 1000 or 21.5, and a time as 2001-02-03T04:05:06Z.");
    }
    for (int i = 0; wanted.size() > 1 && i < Math.min(MOST_HINTS, wanted.size()); i++) {
      FileValue one = wanted.get(i);
      if (!one.value().isEmpty()) {
        Finder.find(List.of(documents.get(i).bytes()), List.of(one.value()), Optional.empty(), 1)
            .matches()
            .stream()
            .filter(match -> !match.mayBeChance())
            .forEach(
                match ->
                    terminal.note(
                        "Taken alone, %s holds its value at offset %s: %s."
                            .formatted(one.file(), match.offset(), match.reading())));
      }
    }
  }
}
