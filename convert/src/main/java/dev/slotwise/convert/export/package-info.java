/** Writes a layout in other notations. Imports the schema, {@code doc} and snakeyaml-engine. */
package dev.slotwise.convert.export;
