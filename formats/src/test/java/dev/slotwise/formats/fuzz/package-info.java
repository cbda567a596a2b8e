/**
 * Runs damaged files through the bindings and through {@code inspect}, under Jazzer or by chance.
 */
package dev.slotwise.formats.fuzz;
