/**
 * A layout as immutable records, and what follows from them: which regions tile it, and where the
 * bits of each integer lie. Imports only the JDK.
 */
package dev.slotwise.schema;
