/**
 * Reads and replaces the model's files of varying length. It is not exported. Imports only the JDK.
 */
package dev.slotwise.caesar2.io;
