/**
 * What JMH measures, and the state of the JVM that it is measured in. Imports the contenders and
 * the annotations.
 */
package dev.slotwise.benchmarks.work;
