/**
 * What every verb shares: its output, its exit status and its way to refuse. Imports only the JDK.
 */
package dev.slotwise.cli.terminal;
