/**
 * Reads, shows and sets single values straight from a schema, as the generated code would. Imports
 * the schema and {@code terminal}.
 */
package dev.slotwise.cli.value;
