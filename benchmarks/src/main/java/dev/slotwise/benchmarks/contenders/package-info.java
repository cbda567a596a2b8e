/** The same work, written for each library as its own documentation recommends. */
package dev.slotwise.benchmarks.contenders;
