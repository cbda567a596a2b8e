/**
 * The schema file, read and written; {@code docs/generated-code.md} gives its format. Imports the
 * records, the rules and Gson.
 */
package dev.slotwise.schema.json;
