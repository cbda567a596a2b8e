package dev.slotwise.caesar2.text;

import dev.slotwise.Endian;
import dev.slotwise.Layout;
import dev.slotwise.Pad;
import dev.slotwise.Signed;
import dev.slotwise.Slot;
import dev.slotwise.Text;
import dev.slotwise.Unsigned;

/** The record of a page in {@code HELP.ENG}. */
@Layout(size = 58, order = Endian.LITTLE_ENDIAN)
public interface HelpPage {
  /** Where the title lies, from the start of the file; 0 = no text. Pages may share an offset. */
  @Slot(offset = 0, size = 4)
  @Unsigned
  long textOffset();

  /** Sprite number in the left picture; in the tutorial (pages 60 to 91), the text's x. */
  @Slot(offset = 4, size = 2)
  @Signed
  int leftSprite();

  /** Sprite number in the right picture; in the tutorial, the text's y. */
  @Slot(offset = 6, size = 2)
  @Signed
  int rightSprite();

  /** A width; in the tutorial, that of the text. */
  @Slot(offset = 8, size = 2)
  @Signed
  int width();

  /** File name of the left picture; {@code null.pl8} = none. */
  @Slot(offset = 10, size = 16)
  @Text(charset = "IBM437", pad = Pad.TERMINATED)
  String leftPicture();

  /** File name of the right picture; {@code null.pl8} = none. */
  @Slot(offset = 26, size = 16)
  @Text(charset = "IBM437", pad = Pad.TERMINATED)
  String rightPicture();

  /** File name of the speech; {@code null.voc} = none. */
  @Slot(offset = 42, size = 16)
  @Text(charset = "IBM437", pad = Pad.TERMINATED)
  String speech();
}
