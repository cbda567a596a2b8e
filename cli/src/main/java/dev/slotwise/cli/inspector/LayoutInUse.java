package dev.slotwise.cli.inspector;

import dev.slotwise.cli.files.Failures;
import dev.slotwise.cli.layouts.Framing;
import dev.slotwise.cli.naming.Workshop;
import dev.slotwise.cli.terminal.BadInputException;
import dev.slotwise.inspect.Document;
import dev.slotwise.inspect.InspectException;
import dev.slotwise.inspect.io.Bytes;
import dev.slotwise.schema.Layout;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;

/** The last good layout, and what is known of the files that it comes from. */
final class LayoutInUse {
  final Workshop workshop;

  private Optional<Layout> layout = Optional.empty();
  private Optional<String> error = Optional.empty();
  private Map<Path, Optional<Stamp>> stamps = Map.of();

  /** A source may start out broken, since the page follows it. Any other layout has to load. */
  LayoutInUse(Workshop workshop) throws IOException {
    this.workshop = workshop;
    reload();
    if (error.isPresent() && workshop.source().filter(Files::exists).isEmpty()) {
      throw new BadInputException(error.get());
    }
  }

  Optional<Layout> lastGood() {
    return layout;
  }

  boolean hasChanged() {
    return !stampsOf(workshop.files(), Map.of()).equals(stamps);
  }

  void reload() {
    // Taken first, so that a save during the compilation is noticed afterwards.
    Map<Path, Optional<Stamp>> before = stampsOf(workshop.files(), Map.of());
    try {
      layout = workshop.load();
      error = Optional.empty();
    } catch (BadInputException e) {
      error = Optional.of(String.valueOf(e.getMessage()));
    } catch (IOException e) {
      error = Optional.of(Failures.describe(e));
    }
    stamps = stampsOf(workshop.files(), before);
  }

  /** Takes the layout of sources that the inspector itself has just written. */
  void adopt(Optional<Layout> written) {
    layout = written;
    error = Optional.empty();
    stamps = stampsOf(workshop.files(), Map.of());
  }

  void requireSound() {
    if (error.isPresent()) {
      throw new BadInputException("Mend the layout's source first: " + error.get());
    }
  }

  /** Opens bytes through the layout, or as one gap if there is none or they do not fit it. */
  Document open(Bytes bytes) {
    return layout.isPresent() && mismatchOf(bytes).isEmpty()
        ? Document.of(layout.get(), bytes)
        : Document.of(Framing.oneGap(bytes.size()), bytes);
  }

  Optional<String> mismatchOf(Bytes bytes) {
    try {
      layout.ifPresent(found -> Document.of(found, bytes));
      return Optional.empty();
    } catch (InspectException e) {
      return Optional.of(String.valueOf(e.getMessage()));
    }
  }

  State.LayoutState stateFor(Bytes bytes) {
    return new State.LayoutState(
        layout.map(found -> found.name().localName()),
        workshop.source().map(Path::toString),
        error,
        mismatchOf(bytes));
  }

  private static Map<Path, Optional<Stamp>> stampsOf(
      List<Path> files, Map<Path, Optional<Stamp>> known) {
    return files.stream()
        .distinct()
        .collect(Collectors.toMap(file -> file, file -> known.getOrDefault(file, Stamp.of(file))));
  }
}
