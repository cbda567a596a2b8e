/**
 * What a layout is, as plain immutable records, with the names that its bindings get. Imports
 * nothing but {@code java.base}.
 */
package dev.slotwise.processor.schema;
