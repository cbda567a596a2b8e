/**
 * Draws random layouts, compiles them, and compares their bindings and {@code inspect} with a model
 * of the bytes. The model is the oracle, so it imports nothing of Slotwise. Only the tests, {@code
 * Javac} and the {@code Inspect} classes do, and only to run it.
 */
package dev.slotwise.random;
