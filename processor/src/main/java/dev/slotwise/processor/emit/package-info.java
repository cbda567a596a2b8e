/**
 * Turns a checked layout into source and JSON. The only package that imports JavaPoet; of ours, it
 * imports the schema and its JSON.
 */
package dev.slotwise.processor.emit;
