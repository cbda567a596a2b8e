/**
 * The only code that reads compiler elements: it turns them into the schema, and problems back into
 * errors on them. Imports the schema, its JSON and the problems.
 */
package dev.slotwise.processor.parse;
