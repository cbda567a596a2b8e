/**
 * Finds the layout that the user means, and opens files through it. Imports the processor and the
 * model.
 */
package dev.slotwise.cli.layouts;
