/** What JMH measures, and the state of the JVM that it is measured in. Imports the contenders. */
package dev.slotwise.benchmarks.work;
