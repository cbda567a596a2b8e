package dev.slotwise.cli.layouts;

import dev.slotwise.cli.files.InputFile;
import dev.slotwise.cli.files.OutputFile;
import dev.slotwise.cli.terminal.BadInputException;
import dev.slotwise.cli.terminal.Terminal;
import dev.slotwise.schema.Layout;
import dev.slotwise.schema.text.Phrases;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Optional;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** The option that names a layout, and what is assumed without it. */
public final class LayoutOption {
  @Option(
      names = {"-l", "--layout"},
      paramLabel = "LAYOUT",
      description =
          "The layout: " + LayoutLoader.FORMS + ". A file of a built-in format needs none.")
  private Optional<String> given = Optional.empty();

  @Mixin private final LayoutLoader loader;

  private final BuiltIns builtIns;

  /** What the layout was taken to be, if the user named none. */
  private Optional<BuiltIns.BuiltIn> assumed = Optional.empty();

  private Optional<Path> unrecognised = Optional.empty();

  public LayoutOption(BuiltIns builtIns) {
    this.builtIns = builtIns;
    this.loader = new LayoutLoader(builtIns);
  }

  /** Returns the layout that was given, or else the default one. */
  public Layout orDefault() throws IOException {
    return loader.load(given.isPresent() ? given.get() : assume(builtIns.byDefault()));
  }

  /** Returns how to read a file: as the options say, or else as what it is recognised to be. */
  public Framing framingOf(Path file, PlaceOptions place) throws IOException {
    String name = given.isPresent() ? given.get() : assume(recognise(file, place));
    boolean mayGoOn = builtIns.named(name).filter(BuiltIns.BuiltIn::mayGoOn).isPresent();
    return new Framing(loader.load(name), place.start(), place.count(), mayGoOn);
  }

  /**
   * As {@link #framingOf} for the first file, but reads files that are not recognised as one gap.
   */
  public Framing framingOrGap(PlaceOptions place, Path... files) throws IOException {
    long size = Long.MAX_VALUE;
    for (Path file : files) {
      size = Math.min(size, InputFile.sizeOf(file));
    }
    if (given.isPresent()
        || place.start().isPresent()
        || place.count().isPresent()
        || size == 0
        || builtIns.recognise(files[0]).isPresent()) {
      return framingOf(files[0], place);
    }
    unrecognised = Optional.of(files[0]);
    return new Framing(Framing.oneGap(size), Optional.empty(), Optional.empty(), true);
  }

  /**
   * Returns what {@code --layout} gives, or else the name of the built-in layout that a file has.
   */
  public Optional<String> nameFor(Path file) throws IOException {
    InputFile.sizeOf(file);
    return given.isPresent()
        ? given
        : builtIns.recognise(file).filter(format -> format.fitsName(file)).map(this::assume);
  }

  /** Returns what {@code --layout} gives. */
  public Optional<String> given() {
    return given;
  }

  public LayoutLoader loader() {
    return loader;
  }

  /** Refuses a file that was recognised by its size alone, with a name that does not fit. */
  public void requireFittingName(Path file) {
    Optional<BuiltIns.BuiltIn> doubtful = assumed.filter(format -> !format.fitsName(file));
    if (doubtful.isPresent()) {
      throw new BadInputException(
          "%s could be %s, but has another name; if it is one, add --layout %s"
              .formatted(file, doubtful.get().description(), doubtful.get().name()));
    }
  }

  /** Says which layout was used, if the user named none. */
  public void reportAssumption(Terminal terminal) {
    unrecognised.ifPresent(
        file ->
            terminal.note(
                "No built-in layout fits "
                    + file
                    + ", so it is read as one gap; give --layout to name its bytes."));
    assumed.ifPresent(
        format ->
            terminal.note(
                "Using --layout " + format.name() + ", for " + format.description() + "."));
  }

  /** Refuses an output that would replace the layout's own file. */
  public void requireApart(OutputFile output) throws IOException {
    if (given.isPresent()) {
      LayoutLoader.requireApart(output, given.get());
    }
  }

  private BuiltIns.BuiltIn recognise(Path file, PlaceOptions place) throws IOException {
    if (place.start().isPresent() || place.count().isPresent()) {
      String option = place.start().isPresent() ? "--at" : "--count";
      throw new BadInputException(option + " needs --layout, to say what lies there");
    }
    String size = Phrases.bytes(InputFile.sizeOf(file));
    String fault = file + ": no built-in layout fits this file of " + size + "; give --layout";
    return builtIns.recognise(file).orElseThrow(() -> new BadInputException(fault));
  }

  private String assume(BuiltIns.BuiltIn format) {
    assumed = Optional.of(format);
    return format.name();
  }
}
