package dev.slotwise.gallery.bmp;

import static dev.slotwise.Endian.LITTLE_ENDIAN;

import dev.slotwise.Layout;

/** A pixel of a 24-bit image: {@code RGBTRIPLE}. */
@Layout(size = 3, order = LITTLE_ENDIAN)
public interface Pixel extends Colour {}
