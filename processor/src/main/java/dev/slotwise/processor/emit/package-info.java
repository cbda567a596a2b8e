/**
 * Turns a checked layout into source and JSON. The only package that imports JavaPoet; of ours, it
 * imports the schema and {@code names}. A kind of value is a {@code Codec}, and a public method is
 * a constant of {@code SlotMethod} or {@code BindingMethod}. A part finds its place through {@code
 * PartPlace} or {@code ListPlaces}, and is then read by the same codecs.
 */
package dev.slotwise.processor.emit;
