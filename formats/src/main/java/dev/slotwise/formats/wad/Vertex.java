package dev.slotwise.formats.wad;

import static dev.slotwise.Endian.LITTLE_ENDIAN;

import dev.slotwise.Layout;
import dev.slotwise.Signed;
import dev.slotwise.Slot;

/** A point of the map. */
@Layout(size = 4, order = LITTLE_ENDIAN)
@Signed
public interface Vertex {
  /** How far east it lies, in map units. */
  @Slot(offset = 0, size = 2)
  int x();

  /** How far north it lies. */
  @Slot(offset = 2, size = 2)
  int y();
}
