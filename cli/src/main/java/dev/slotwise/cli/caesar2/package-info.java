/**
 * The {@code caesar2} verbs for saves. Imports the model, the libraries, the command's shared
 * packages and the packages below this one.
 */
package dev.slotwise.cli.caesar2;
