/**
 * A layout over bytes, as a tree of nodes that is made as it is walked. Start at {@link
 * dev.slotwise.inspect.Document}. Imports the schema, its expressions, {@code value} and {@code
 * io}.
 */
package dev.slotwise.inspect;
