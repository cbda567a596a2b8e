package dev.slotwise.gallery.bmp;

import static dev.slotwise.Endian.LITTLE_ENDIAN;

import dev.slotwise.Gap;
import dev.slotwise.Layout;

/** A colour in the palette: {@code RGBQUAD}. */
@Layout(size = 4, order = LITTLE_ENDIAN)
@Gap(offset = 3, size = 1)
public interface PaletteEntry extends Colour {}
