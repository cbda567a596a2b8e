package dev.slotwise.cli.layouts;

import dev.slotwise.caesar2.save.SaveGame;
import dev.slotwise.cli.terminal.BadInputException;
import dev.slotwise.cli.terminal.Escapes;
import dev.slotwise.cli.tree.Shape;
import dev.slotwise.cli.value.Numbers;
import dev.slotwise.processor.schema.Layout;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Optional;
import picocli.CommandLine.Option;

/** The options that say which layout a file has, and where in the file it lies. */
public final class LayoutOptions {
  /** How the help describes a layout's forms. */
  public static final String FORMS =
      "a schema's JSON file, a .java file, or JAR_OR_DIR:qualified.Name";

  @Option(
      names = {"-l", "--layout"},
      paramLabel = "LAYOUT",
      description = "The layout: " + FORMS + ". A Caesar II file needs none.")
  private Optional<String> layout = Optional.empty();

  @Option(
      names = "--at",
      paramLabel = "OFFSET",
      description = "Where the layout starts in a longer file, in decimal or 0x hex.")
  private Optional<String> at = Optional.empty();

  /** Returns the layout that was given, or else the Caesar II savegame. */
  public Layout layoutOrSave() throws IOException {
    return layout.isPresent()
        ? LayoutLoader.load(layout.get())
        : LayoutLoader.builtIn(SaveGame.class);
  }

  /** Returns where the layout starts. */
  public long start() {
    return at.map(LayoutOptions::offset).orElse(0L);
  }

  /** Returns how to read a file: as the options say, or else as the Caesar II file that it is. */
  public Framing framingOf(Path file) throws IOException {
    if (layout.isEmpty() && at.isEmpty()) {
      return Caesar2Layouts.framingOf(file);
    }
    if (layout.isEmpty()) {
      throw new BadInputException("--at needs --layout, to say what lies there");
    }
    return new Framing(Shape.rootOf(LayoutLoader.load(layout.get())), start(), at.isPresent());
  }

  /** Refuses an output that would replace the layout's own file. */
  public void requireApart(Path output) throws IOException {
    if (layout.isPresent()) {
      LayoutLoader.requireApart(output, layout.get());
    }
  }

  /** Reads an offset in a file. */
  public static long offset(String typed) {
    return Numbers.parse(typed)
        .filter(number -> number.signum() >= 0 && number.bitLength() < Long.SIZE - 1)
        .orElseThrow(
            () ->
                new BadInputException(
                    Escapes.quoted(typed) + " is not an offset, such as 4096 or 0x1000"))
        .longValue();
  }
}
