/**
 * Finds where and how some files hold values that the user knows. Imports the schema, the tree,
 * {@code io}, {@code query} and {@code value}.
 */
package dev.slotwise.inspect.find;
