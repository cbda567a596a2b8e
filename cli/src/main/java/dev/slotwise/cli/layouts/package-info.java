/**
 * Finds the layout that the user means, and opens files through it. Imports the libraries, {@code
 * files} and {@code terminal}, and runs the processor on sources.
 */
package dev.slotwise.cli.layouts;
