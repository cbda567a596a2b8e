/**
 * SQLite databases, after SQLite's "Database File Format". Start at {@link
 * dev.slotwise.formats.sqlite.Sqlite}.
 */
package dev.slotwise.formats.sqlite;
