/**
 * Serves the inspector: one page on this machine, over a file that is watched and edited.
 *
 * <p>It may import the other packages of the command but {@code caesar2} and {@code verbs}.
 */
package dev.slotwise.cli.inspector;
