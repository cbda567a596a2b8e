package dev.slotwise.caesar2.text;

import dev.slotwise.Layout;
import dev.slotwise.Magic;
import dev.slotwise.Overlay;
import dev.slotwise.Part;
import dev.slotwise.Range;
import dev.slotwise.Unsigned;
import java.nio.ByteBuffer;
import java.util.List;

/**
 * All of {@code HELP.ENG}, to read or to edit in place. To change the length of a string, use
 * {@link HelpFile}.
 */
@Layout(size = 8)
@Magic(offset = 0, text = "Helpfile")
public interface HelpLayout {
  /**
   * The pages by their numbers; page 0 is never shown. Their count is not stored: the records end
   * where text begins, whichever page's that is, and the game has no more than 2,000.
   */
  @Part(
      until = "end(it) + 58 > it.recordsEnd",
      with = {
        "number = index()",
        "limit = index() == 0 ? 8 + 2000 * 58 : pages[index() - 1].recordsEnd"
      })
  List<? extends Page> pages();

  /**
   * The bytes of all the text, with the spare strings that the game never shows. They belong to no
   * one page, since pages may share them.
   */
  @Part(after = "pages")
  ByteBuffer text();

  /** A NUL, or a line end that an editor left. Any other byte means that the file is cut off. */
  @Part(at = "fileSize() - 1", size = "1")
  @Overlay
  @Unsigned
  @Range(max = 0x1F)
  int lastByte();
}
