/**
 * Runs during the build: turns the save's schema into each peer's own schema and code, and writes
 * for every contender a method that reads every field. Imports the peers' tools, and no benchmark.
 */
package dev.slotwise.benchmarks.generator;
