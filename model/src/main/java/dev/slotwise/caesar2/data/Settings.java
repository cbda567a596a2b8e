package dev.slotwise.caesar2.data;

import static dev.slotwise.Endian.LITTLE_ENDIAN;

import dev.slotwise.Gap;
import dev.slotwise.Layout;
import dev.slotwise.Magic;
import dev.slotwise.Pad;
import dev.slotwise.Signed;
import dev.slotwise.Slot;
import dev.slotwise.Text;
import dev.slotwise.Unsigned;
import dev.slotwise.caesar2.save.SkillLevel;
import java.util.Optional;

/**
 * The player's settings: all of {@code CAESAR2.INF} under DOS, and probably its start under
 * Windows. {@link SettingsFile} opens both.
 *
 * <p>With any other magic than the number 2005, the game goes back to its defaults.
 */
@Layout(size = 64, order = LITTLE_ENDIAN)
@Magic(
    offset = 22,
    bytes = {0xD5, 0x07})
@Gap(offset = 2, size = 1)
@Gap(offset = 54, size = 1)
@Gap(offset = 56, size = 1)
public interface Settings {
  /** CD drive letter in ASCII; the stored value is discarded on load. */
  @Slot(offset = 0, size = 1)
  @Unsigned
  int cdLetter();

  /** Look on the CD for missing media; discarded on load. */
  @Slot(offset = 1, size = 1)
  boolean driveInit();

  /** Speech plays; on by default. */
  @Slot(offset = 3, size = 1)
  boolean speechOn();

  /** Game speed; default 100. */
  @Slot(offset = 4, size = 4)
  int gameSpeed();

  /** Scrolling speed; default 100. */
  @Slot(offset = 8, size = 4)
  int scrollSpeed();

  /** Sound effects play; on by default. */
  @Slot(offset = 12, size = 1)
  boolean samplesOn();

  /** Music plays; on by default. */
  @Slot(offset = 13, size = 1)
  boolean tunesOn();

  /** Effects volume, 0 to 100; default 100. */
  @Slot(offset = 14, size = 4)
  int samplesLevel();

  /** Music volume, 0 to 100; default 100. */
  @Slot(offset = 18, size = 4)
  int tunesLevel();

  /** The game is paused; off by default. */
  @Slot(offset = 24, size = 1)
  boolean paused();

  /** Animations play; on by default. */
  @Slot(offset = 25, size = 1)
  boolean animsOn();

  /**
   * The player's name, often padded with spaces. {@link SettingsFile#rename} keeps to the game's
   * limit.
   */
  @Slot(offset = 26, size = 26)
  @Text(charset = "IBM437", pad = Pad.TERMINATED)
  String playerName();

  /** Difficulty. Loading resets it to 0; a save has its own copy. */
  @Slot(offset = 52, size = 1)
  @Signed
  Optional<SkillLevel> skillLevel();

  /** A city-only game, not the campaign. Loading turns it on; a save has its own copy. */
  @Slot(offset = 53, size = 1)
  boolean peaceMode();

  /** Picks the text files' extension; Windows ignores it. Source name: {@code config37}. */
  @Slot(offset = 55, size = 1)
  TextLanguage language();

  /** The year-end summary is shown; on by default. */
  @Slot(offset = 57, size = 1)
  boolean yearendOn();

  /** Background sounds play; on by default. */
  @Slot(offset = 58, size = 1)
  boolean ambientsOn();

  /** The game saves by itself; on by default. */
  @Slot(offset = 59, size = 1)
  boolean autosaveOn();

  /** Sound effects that can play at once; default 4. */
  @Slot(offset = 60, size = 4)
  int maxSamples();

  /** The {@link #playerName} without its padding. */
  default String displayName() {
    return playerName().strip();
  }
}
