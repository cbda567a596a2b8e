/**
 * The rules that a sound savegame keeps: start at {@link dev.slotwise.caesar2.check.SaveCheck}.
 * Imports the save package.
 */
package dev.slotwise.caesar2.check;
