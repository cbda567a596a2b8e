/**
 * Compares what imported Kaitai specs read with what Kaitai's own parsers read. Imports the schema,
 * {@code convert}, {@code inspect}, the processor and Gson.
 */
package dev.slotwise.benchmarks.kaitai;
