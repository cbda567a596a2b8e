package dev.slotwise.caesar2.text;

import dev.slotwise.Endian;
import dev.slotwise.Layout;
import dev.slotwise.Magic;
import dev.slotwise.Overlay;
import dev.slotwise.Part;
import dev.slotwise.Range;
import dev.slotwise.Unsigned;
import java.nio.ByteBuffer;
import java.util.List;

/**
 * All of {@code C2.ENG}, to read or to edit in place. To change the length of a string, use {@link
 * TextFile}.
 */
@Layout(size = 8, order = Endian.LITTLE_ENDIAN)
@Magic(offset = 0, text = "Textfile")
public interface TextLayout {
  /** The offset of group 1. The table's length is not stored, and this is where it ends. */
  @Part(at = "12", size = "3")
  @Overlay
  @Unsigned
  int textStart();

  /** The groups by their numbers; entry 0 has none. The game loads no table past 40,000 bytes. */
  @Part(count = "(min(textStart, 40000) - 8) / 4", with = "number = index()")
  List<? extends Group> groups();

  /** The bytes of all the strings. They belong to no one group, since groups may share them. */
  @Part(after = "groups")
  ByteBuffer text();

  /** A NUL, or a line end that an editor left. Any other byte means that the file is cut off. */
  @Part(at = "fileSize() - 1", size = "1")
  @Overlay
  @Unsigned
  @Range(max = 0x1F)
  int lastByte();
}
