/**
 * Opens the game's files for the verbs, and guards them from being written over. Imports the model,
 * layouts and terminal.
 */
package dev.slotwise.cli.caesar2.files;
