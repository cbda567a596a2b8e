/** The {@code slotwise} command. This package only starts it and finds the verb. */
package dev.slotwise.cli;
