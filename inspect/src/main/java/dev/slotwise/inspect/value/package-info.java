/**
 * Reads, writes and parses single values, as the generated code would. Imports the schema, its
 * expressions, and this module's exception.
 */
package dev.slotwise.inspect.value;
