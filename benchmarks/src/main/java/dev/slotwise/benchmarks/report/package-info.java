/** Runs the measurements, and prints them as Markdown tables. */
package dev.slotwise.benchmarks.report;
