/**
 * The schema as JSON, both ways; {@code docs/generated-code.md} gives the format. Imports the
 * schema and Gson.
 */
package dev.slotwise.processor.json;
