/**
 * Tells what a new version of a layout means for code written against the old. Imports the schema.
 */
package dev.slotwise.convert.compare;
