/** The header of an SQLite database. Imports the annotations and {@code java.base} alone. */
package dev.slotwise.gallery.sqlite;
