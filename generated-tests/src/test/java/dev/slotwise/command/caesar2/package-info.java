/** Runs the {@code caesar2} verbs as a player would, on made-up files. */
package dev.slotwise.command.caesar2;
