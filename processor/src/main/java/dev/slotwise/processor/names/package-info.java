/** The Java around a layout, and the names that its bindings get. Imports only the schema. */
package dev.slotwise.processor.names;
