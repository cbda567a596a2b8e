/** Holds what the {@code slotwise} command reads and writes against the generated code. */
package dev.slotwise.command;
