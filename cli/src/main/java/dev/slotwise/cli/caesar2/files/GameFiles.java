package dev.slotwise.cli.caesar2.files;

import dev.slotwise.caesar2.data.FileKind;
import dev.slotwise.caesar2.data.HistoryOrder;
import dev.slotwise.caesar2.save.HistoryOffsets;
import dev.slotwise.caesar2.save.HistoryReader;
import dev.slotwise.caesar2.save.HistoryRow;
import dev.slotwise.caesar2.save.SaveFiles;
import dev.slotwise.caesar2.save.SaveGameOffsets;
import dev.slotwise.caesar2.save.SaveGameReader;
import dev.slotwise.caesar2.text.GameText;
import dev.slotwise.cli.files.AnyCase;
import dev.slotwise.cli.files.InputFile;
import dev.slotwise.cli.terminal.BadInputException;
import dev.slotwise.schema.text.Phrases;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;

/**
 * Reads the game's files under names in any letter case. A save of the game's modern port is
 * refused with a message that says what it is.
 */
public final class GameFiles {
  private GameFiles() {}

  public static SaveGameReader save(Path typed) throws IOException {
    Path file = AnyCase.find(typed);
    if (!FileKind.of(file).equals(Optional.of(FileKind.SAVE))) {
      throw wrongKind(file, "a save of Caesar II has " + SaveGameOffsets.SIZE);
    }
    return SaveFiles.read(file);
  }

  /** Returns the years of a save or of {@code HISTORY.DAT}, oldest first. */
  public static List<HistoryRow> history(Path typed) throws IOException {
    Path file = AnyCase.find(typed);
    Optional<FileKind> kind = FileKind.of(file);
    if (kind.equals(Optional.of(FileKind.SAVE))) {
      return SaveFiles.read(file).historyByDate();
    }
    if (kind.equals(Optional.of(FileKind.HISTORY))) {
      return HistoryOrder.byYear(HistoryReader.read(file));
    }
    throw wrongKind(
        file,
        "a save of Caesar II has %s, and HISTORY.DAT %s"
            .formatted(SaveGameOffsets.SIZE, HistoryOffsets.SIZE));
  }

  public static GameText text(Path typed) throws IOException {
    Path file = AnyCase.find(typed);
    SaveFiles.refusePortFormat(file);
    return GameText.read(file);
  }

  private static BadInputException wrongKind(Path file, String expected) throws IOException {
    String size = Phrases.bytes(InputFile.sizeOf(file));
    String looks = FileKind.of(file).map(kind -> " and looks like " + kind.usualName()).orElse("");
    return new BadInputException(file + ": the file has " + size + looks + "; " + expected);
  }
}
