/** Compares what imported layouts read with what the tools of their own notation wrote or read. */
package dev.slotwise.imported;
