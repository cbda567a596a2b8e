/**
 * What every verb shares: its output, its exit status and its way to refuse. Imports the schema's
 * {@code text}.
 */
package dev.slotwise.cli.terminal;
