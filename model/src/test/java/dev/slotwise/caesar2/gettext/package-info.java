/** Holds our PO files against gettext's own tools. */
package dev.slotwise.caesar2.gettext;
