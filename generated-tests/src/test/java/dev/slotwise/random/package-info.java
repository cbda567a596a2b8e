/**
 * Draws random layouts, compiles them, and compares their bindings with a model of the bytes. The
 * model is the oracle, so only {@code Javac} may import the processor, and only to run it.
 */
package dev.slotwise.random;
