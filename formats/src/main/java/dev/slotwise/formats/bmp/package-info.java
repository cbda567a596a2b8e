/**
 * Windows bitmaps, after Microsoft's description of GDI. Start at {@link
 * dev.slotwise.formats.bmp.Bmp}.
 */
package dev.slotwise.formats.bmp;
