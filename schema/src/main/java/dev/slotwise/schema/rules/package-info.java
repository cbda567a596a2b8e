/**
 * The rules about bytes. Each is a function from a layout to its problems, and needs no compiler.
 * Imports the records, {@code expr} and {@code text}.
 */
package dev.slotwise.schema.rules;
