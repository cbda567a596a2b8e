/**
 * The {@code caesar2 text} verbs. Imports the model, {@code terminal} and both {@code files}
 * packages.
 */
package dev.slotwise.cli.caesar2.text;
