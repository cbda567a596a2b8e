/** Writes a layout in other notations. Imports the schema and {@code doc}. */
package dev.slotwise.convert.export;
