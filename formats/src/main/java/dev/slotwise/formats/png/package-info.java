/** PNG pictures, after the W3C's specification. Start at {@link dev.slotwise.formats.png.Png}. */
package dev.slotwise.formats.png;
