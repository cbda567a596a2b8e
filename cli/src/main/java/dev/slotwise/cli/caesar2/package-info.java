/**
 * The {@code caesar2} verbs for saves. Imports the model, terminal, layouts and the packages below
 * this one.
 */
package dev.slotwise.cli.caesar2;
