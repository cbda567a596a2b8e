package dev.slotwise.formats.bmp;

import static dev.slotwise.Endian.LITTLE_ENDIAN;

import dev.slotwise.Layout;

/** A pixel of 24 bits. */
@Layout(size = 3, order = LITTLE_ENDIAN)
public interface Pixel extends Colour {}
