/**
 * Runs the {@code slotwise} command as a user would, beside the generated code and outside tools.
 */
package dev.slotwise.command;
