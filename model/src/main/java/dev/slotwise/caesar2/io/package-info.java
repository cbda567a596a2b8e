/** Writes files of varying length as safely as the bindings write theirs. Imports only the JDK. */
package dev.slotwise.caesar2.io;
