package dev.slotwise.cli.layouts;

import dev.slotwise.caesar2.check.SaveCheck;
import dev.slotwise.caesar2.check.Severity;
import dev.slotwise.caesar2.data.FileKind;
import dev.slotwise.caesar2.data.SpriteHeader;
import dev.slotwise.caesar2.save.SaveGame;
import dev.slotwise.caesar2.save.SaveGameOffsets;
import dev.slotwise.caesar2.save.SaveGameWriter;
import dev.slotwise.cli.files.InputFile;
import dev.slotwise.cli.files.Patch;
import dev.slotwise.cli.terminal.BadInputException;
import dev.slotwise.processor.problem.Phrases;
import dev.slotwise.processor.schema.Layout;
import java.io.IOException;
import java.nio.channels.Channels;
import java.nio.channels.FileChannel;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * The layouts that are built in: each has a name for {@code --layout}, and is recognised without.
 */
public final class Caesar2Layouts {
  private Caesar2Layouts() {}

  /** Returns the name by which {@code --layout} takes a kind, such as {@code caesar2-save}. */
  static String nameOf(FileKind kind) {
    return "caesar2-" + kind.name().toLowerCase(Locale.ROOT).replace('_', '-');
  }

  static Optional<FileKind> named(String name) {
    return Stream.of(FileKind.values()).filter(kind -> nameOf(kind).equals(name)).findFirst();
  }

  static FileKind recognise(Path file) throws IOException {
    long size = InputFile.sizeOf(file);
    return FileKind.of(file)
        .orElseThrow(
            () ->
                new IOException(
                    file
                        + ": no file of Caesar II (it has "
                        + Phrases.bytes(size)
                        + "; a save has "
                        + SaveGameOffsets.SIZE
                        + "); for any other format, give --layout"));
  }

  static Layout layoutOf(FileKind kind) throws IOException {
    if (kind == FileKind.SPRITES) {
      return LayoutLoader.builtIn(SpriteHeader.class);
    }
    return LayoutLoader.builtIn(
        kind.layout()
            .orElseThrow(
                () ->
                    new BadInputException(
                        kind.usualName() + " has no fixed layout; use slotwise caesar2 text")));
  }

  /** Returns whether such a file may go on after its layout. */
  static boolean hasTail(FileKind kind) {
    return kind == FileKind.SPRITES || kind == FileKind.SETTINGS;
  }

  /** Returns the errors that {@code caesar2 check} would find after an edit, and not before it. */
  public static List<String> errorsAddedBy(
      List<Patch> patches, Path name, FileChannel file, Layout layout) throws IOException {
    boolean usesModel =
        layout.withAllNested().stream()
            .anyMatch(used -> used.name().packageName().equals(SaveGame.class.getPackageName()));
    if (file.size() != SaveGameOffsets.SIZE || !(usesModel || FileKind.SAVE.fitsName(name))) {
      return List.of();
    }
    SaveGameWriter save = SaveGameWriter.read(Channels.newInputStream(file.position(0)));
    Set<String> known =
        SaveCheck.findings(save).stream()
            .map(finding -> finding.path() + finding.rule())
            .collect(Collectors.toSet());
    patches.forEach(patch -> save.asByteBuffer().put((int) patch.offset(), patch.after().array()));
    return SaveCheck.findings(save).stream()
        .filter(finding -> finding.severity().compareTo(Severity.ERROR) <= 0)
        .filter(finding -> !known.contains(finding.path() + finding.rule()))
        .map(
            finding ->
                finding.path()
                    + " = "
                    + finding.value()
                    + (finding.severity() == Severity.CRASH ? " can crash the game: " : ": ")
                    + finding.rule())
        .toList();
  }
}
