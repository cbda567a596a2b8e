/**
 * The {@code caesar2 text} verbs. Imports the model, terminal, layouts, po, translation and the
 * game's files.
 */
package dev.slotwise.cli.caesar2.text;
