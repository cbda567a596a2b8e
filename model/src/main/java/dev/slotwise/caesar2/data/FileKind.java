package dev.slotwise.caesar2.data;

import dev.slotwise.caesar2.io.InputFile;
import dev.slotwise.caesar2.save.History;
import dev.slotwise.caesar2.save.HistoryOffsets;
import dev.slotwise.caesar2.save.SaveFiles;
import dev.slotwise.caesar2.save.SaveGame;
import dev.slotwise.caesar2.save.SaveGameOffsets;
import dev.slotwise.caesar2.text.HelpLayout;
import dev.slotwise.caesar2.text.HelpLayoutReader;
import dev.slotwise.caesar2.text.TextLayout;
import dev.slotwise.caesar2.text.TextLayoutReader;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Locale;
import java.util.Optional;

/**
 * The kinds of file that the game has, told by content and size, never by name.
 *
 * <p>The first constant that fits wins. Kinds that are recognised by their bytes come before those
 * that are recognised only by their size. The save is the exception: it comes early, because its
 * first bytes can look like sprites or settings.
 */
public enum FileKind {
  /** Menus, labels and messages. */
  TEXT("C2.ENG"),
  /** Help and tutorial pages. */
  HELP("HELP.ENG"),
  /** A savegame of the original game. */
  SAVE("*.SAV"),
  /** Pictures. */
  SPRITES("*.PL8"),
  /** The player's settings. */
  SETTINGS("CAESAR2.INF"),
  /** The colours of pictures. */
  PALETTE("*.256"),
  /** Tables of prices and effects. */
  BALANCE_TABLES("C2MODEL.DAT"),
  /** The yearly figures of the game in play. */
  HISTORY("HISTORY.DAT"),
  /** The maps that provinces begin with. */
  REGIONS("REGIONS.DAT");

  private static final int BRIGHTEST = 63;

  private final String usualName;

  FileKind(String usualName) {
    this.usualName = usualName;
  }

  /**
   * Tells a file by its size and at most its first 768 bytes; empty if it is none of the game's.
   * Any file of the right size passes for a kind that has no other sign.
   *
   * @throws IOException if the path is not a readable file, or is a save of the modern port
   */
  public static Optional<FileKind> of(Path file) throws IOException {
    long size = InputFile.sizeOf(file);
    byte[] start;
    try (InputStream in = Files.newInputStream(file)) {
      start = in.readNBytes(PaletteOffsets.SIZE);
    }
    SaveFiles.refusePortFormat(file);
    return Arrays.stream(values()).filter(kind -> kind.fits(start, size)).findFirst();
  }

  /** The name that the game gives such a file, as in {@code C2.ENG} or {@code *.SAV}. */
  public String usualName() {
    return usualName;
  }

  /** Returns whether a file has the name that the game gives this kind, in any letter case. */
  public boolean fitsName(Path file) {
    String name = String.valueOf(file.getFileName()).toUpperCase(Locale.ROOT);
    return usualName.startsWith("*")
        ? name.endsWith(usualName.substring(1))
        : name.equals(usualName);
  }

  /**
   * The layout of the file, which every kind has. It covers the whole file, but for the settings
   * under Windows. Its schema is the resource {@code getSimpleName() + ".slotwise.json"} beside it.
   */
  public Optional<Class<?>> layout() {
    return switch (this) {
      case TEXT -> Optional.of(TextLayout.class);
      case HELP -> Optional.of(HelpLayout.class);
      case SPRITES -> Optional.of(SpriteSheet.class);
      case SAVE -> Optional.of(SaveGame.class);
      case SETTINGS -> Optional.of(Settings.class);
      case PALETTE -> Optional.of(Palette.class);
      case BALANCE_TABLES -> Optional.of(BalanceTables.class);
      case HISTORY -> Optional.of(History.class);
      case REGIONS -> Optional.of(Regions.class);
    };
  }

  private boolean fits(byte[] start, long size) {
    return switch (this) {
      case TEXT -> TextLayoutReader.matches(start, 0);
      case HELP -> HelpLayoutReader.matches(start, 0);
      case SAVE -> size == SaveGameOffsets.SIZE;
      case SPRITES -> SpriteFiles.matches(start);
      case SETTINGS -> size <= SettingsFile.SIZE_LIMIT && SettingsReader.matches(start, 0);
      case PALETTE -> size == PaletteOffsets.SIZE && isVga(PaletteReader.wrap(start));
      case BALANCE_TABLES -> size == BalanceTablesOffsets.SIZE;
      case HISTORY -> size == HistoryOffsets.SIZE;
      case REGIONS -> size == RegionsOffsets.SIZE;
    };
  }

  private static boolean isVga(PaletteReader palette) {
    return palette.colours().stream()
        .allMatch(colour -> (colour.red() | colour.green() | colour.blue()) <= BRIGHTEST);
  }
}
