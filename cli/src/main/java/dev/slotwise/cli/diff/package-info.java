/**
 * Finds what differs between two files, and guesses at what unnamed changes mean. Imports the tree.
 */
package dev.slotwise.cli.diff;
