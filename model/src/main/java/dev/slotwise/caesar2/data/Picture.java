package dev.slotwise.caesar2.data;

import dev.slotwise.Given;
import dev.slotwise.Layout;
import dev.slotwise.Part;
import java.nio.ByteBuffer;

/** The record of a sprite in a {@code *.PL8} file, with its pixels. */
@Layout(size = 16)
public interface Picture extends Sprite {
  /** The file that holds it. */
  @Given
  SpriteSheet sheet();

  /** Its place among the records. */
  @Given
  int number();

  /**
   * An index into a {@link Palette} for each pixel, laid out as its {@link SpriteShape} says. Where
   * that gives no length, they run up to the next sprite's, or to the end of the file.
   */
  @Part(
      at = "dataOffset",
      size =
          "shape == RECTANGLE ? width * height"
              + " : width == 58 && height == 30 && shapeCode <= 4"
              + " ? 900 + extraRows * (shape == DIAMOND ? 0 : shape == DIAMOND_WITH_ROWS ? 58 : 30)"
              + " : number + 1 == sheet.spriteCount ? rest()"
              + " : max(0, min(rest(), sheet.sprites[number + 1].dataOffset - dataOffset))")
  ByteBuffer pixels();
}
