package dev.slotwise.cli.layouts;

import dev.slotwise.caesar2.data.FileKind;
import dev.slotwise.cli.files.OutputFile;
import dev.slotwise.cli.terminal.BadInputException;
import dev.slotwise.cli.terminal.Escapes;
import dev.slotwise.cli.terminal.Terminal;
import dev.slotwise.cli.tree.Shape;
import dev.slotwise.cli.value.Numbers;
import dev.slotwise.processor.schema.Layout;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Optional;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** The options that say which layout a file has, and where in the file it lies. */
public final class LayoutOptions {
  /** How the help describes a layout's forms. */
  public static final String FORMS =
      "a schema's JSON file, a .java file, JAR_OR_DIR:qualified.Name, or a built-in one such as caesar2-save";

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

  @Mixin private ClassPathOption classPath = new ClassPathOption();

  /** What the layout was taken to be, if the user named none. */
  private Optional<FileKind> assumed = Optional.empty();

  /** Returns the layout that was given, or else the Caesar II savegame. */
  public Layout layoutOrSave() throws IOException {
    if (layout.isEmpty()) {
      assumed = Optional.of(FileKind.SAVE);
    }
    return LayoutLoader.load(
        layout.orElse(Caesar2Layouts.nameOf(FileKind.SAVE)), classPath.entries());
  }

  /** Returns where the layout starts. */
  public long start() {
    return at.map(LayoutOptions::offset).orElse(0L);
  }

  /** Returns how to read a file: as the options say, or else as the Caesar II file that it is. */
  public Framing framingOf(Path file) throws IOException {
    if (layout.isEmpty() && at.isPresent()) {
      throw new BadInputException("--at needs --layout, to say what lies there");
    }
    if (layout.isEmpty()) {
      assumed = Optional.of(Caesar2Layouts.recognise(file));
    }
    String name = layout.orElseGet(() -> Caesar2Layouts.nameOf(assumed.orElseThrow()));
    boolean hasTail = Caesar2Layouts.named(name).filter(Caesar2Layouts::hasTail).isPresent();
    return new Framing(
        Shape.rootOf(LayoutLoader.load(name, classPath.entries())),
        start(),
        at.isPresent() || hasTail);
  }

  /** As {@link #framingOf}, but a file is recognised only if its name fits too. */
  public Framing framingToEdit(Path file) throws IOException {
    Framing framing = framingOf(file);
    if (assumed.isPresent() && !assumed.get().fitsName(file)) {
      throw new BadInputException(
          file
              + " could be Caesar II's "
              + assumed.get().usualName()
              + ", but has another name; if it is one, add --layout "
              + Caesar2Layouts.nameOf(assumed.get()));
    }
    return framing;
  }

  /** Says which layout was used, if the user named none. */
  public void reportAssumption(Terminal terminal) {
    assumed.ifPresent(kind -> terminal.note(assumptionOf(kind)));
  }

  /** Returns the remark that goes with a layout which the user did not name. */
  public static String assumptionOf(FileKind kind) {
    return "Using --layout "
        + Caesar2Layouts.nameOf(kind)
        + ", for Caesar II's "
        + kind.usualName()
        + ".";
  }

  /** Refuses an output that would replace the layout's own file. */
  public void requireApart(OutputFile output) throws IOException {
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
