/**
 * Measures {@code find} and {@code infer} on files whose fields are known. Imports the schema,
 * {@code inspect}, the Caesar II save and ImageIO.
 */
package dev.slotwise.benchmarks.inference;
