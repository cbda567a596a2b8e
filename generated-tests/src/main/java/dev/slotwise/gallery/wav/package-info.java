/**
 * The chunks of WAV sound files, and their 24-bit samples. Imports the annotations and {@code
 * java.base} alone.
 */
package dev.slotwise.gallery.wav;
