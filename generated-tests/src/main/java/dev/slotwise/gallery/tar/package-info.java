/**
 * The POSIX ustar archive format, whose numbers are octal text. Imports the annotations and {@code
 * java.base} alone.
 */
package dev.slotwise.gallery.tar;
