/**
 * The rules that a layout must keep, each a function from a layout to its problems. Imports the
 * schema and the problems, and nothing of a compiler.
 */
package dev.slotwise.processor.check;
