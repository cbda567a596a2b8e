package dev.slotwise.cli.naming;

import dev.slotwise.cli.layouts.LayoutLoader;
import dev.slotwise.cli.terminal.BadInputException;
import dev.slotwise.inspect.Document;
import dev.slotwise.schema.Layout;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;

/** Loads a layout in any of its forms, and adds names to its Java source. */
public final class SourceWorkshop implements Workshop {
  private final Optional<String> given;
  private final LayoutLoader loader;

  /** Takes the layout as {@code --layout} does, if there is one, and the file that is looked at. */
  public SourceWorkshop(Optional<String> given, LayoutLoader loader, Path file) {
    this.given = given;
    this.loader = loader;
  }

  @Override
  public Optional<Layout> load() throws IOException {
    return given.isPresent() ? Optional.of(loader.load(given.get())) : Optional.empty();
  }

  @Override
  public List<Path> files() {
    return List.of();
  }

  @Override
  public Optional<Path> source() {
    return Optional.empty();
  }

  @Override
  public Offer offer(Document document, Selection selection) {
    throw new BadInputException("TODO naming");
  }

  @Override
  public Naming name(Document document, Selection selection, String key, String name, String doc) {
    throw new BadInputException("TODO naming");
  }
}
