/**
 * The game's text, {@code C2.ENG} and {@code HELP.ENG}, read and written byte for byte. Start at
 * {@link dev.slotwise.caesar2.text.GameText}. Imports the annotations and {@code io}.
 */
package dev.slotwise.caesar2.text;
