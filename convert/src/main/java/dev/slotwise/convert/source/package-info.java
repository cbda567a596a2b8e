/** Prints a layout as Java source. Imports only the schema. */
package dev.slotwise.convert.source;
