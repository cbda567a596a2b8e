/**
 * The headers, palette and pixels of Windows bitmaps. Imports the annotations and {@code java.base}
 * alone.
 */
package dev.slotwise.gallery.bmp;
