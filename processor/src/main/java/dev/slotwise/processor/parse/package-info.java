/**
 * The only code that reads compiler elements: it turns them into the schema, and problems back into
 * errors on them. Imports the schema, its JSON and rules, and {@code names}.
 */
package dev.slotwise.processor.parse;
