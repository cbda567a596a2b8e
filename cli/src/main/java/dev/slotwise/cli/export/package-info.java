/** Writes a layout in other notations. Imports the schema, and the terminal's text helpers. */
package dev.slotwise.cli.export;
