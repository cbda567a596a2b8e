/** What {@code show} and {@code where} print. Imports the tree, the values and the terminal. */
package dev.slotwise.cli.listing;
