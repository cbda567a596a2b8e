/**
 * Common file formats as layouts, a package to a format, and {@link dev.slotwise.formats.Format} to
 * tell them apart. A format imports the annotations and {@code java.base}, and never another
 * format.
 */
package dev.slotwise.formats;
