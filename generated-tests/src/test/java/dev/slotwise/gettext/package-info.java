/**
 * Holds our PO files against gettext's own tools. Imports the command's translation code, the model
 * and its fixtures.
 */
package dev.slotwise.gettext;
