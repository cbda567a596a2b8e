/**
 * Turns a checked layout into source and JSON. The only package that imports JavaPoet; of ours, it
 * imports the schema and {@code names}. A kind of value is a {@code Codec}, and a public method is
 * a constant of {@code SlotMethod} or {@code BindingMethod}.
 */
package dev.slotwise.processor.emit;
