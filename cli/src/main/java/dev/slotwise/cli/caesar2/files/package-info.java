/**
 * Opens the game's files for the verbs, and guards them from being written over. Imports the model,
 * {@code terminal} and the command's {@code files}.
 */
package dev.slotwise.cli.caesar2.files;
