/**
 * The header and section table of 64-bit, little-endian ELF files. Imports the annotations and
 * {@code java.base} alone.
 */
package dev.slotwise.gallery.elf;
