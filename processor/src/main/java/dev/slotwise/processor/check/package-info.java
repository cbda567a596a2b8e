/**
 * The rules about Java: whether the bindings of a layout can be declared. Imports the schema and
 * {@code names}, and nothing of a compiler.
 */
package dev.slotwise.processor.check;
