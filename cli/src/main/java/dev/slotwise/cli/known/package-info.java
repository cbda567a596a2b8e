/**
 * Reads the CSV in which a user lists what is known of some samples. Imports FastCSV, {@code
 * inspect}, and the names that imports give.
 */
package dev.slotwise.cli.known;
