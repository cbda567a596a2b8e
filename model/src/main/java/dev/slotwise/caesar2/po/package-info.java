/** Gettext's PO format, read and written. Imports nothing of the game's. */
package dev.slotwise.caesar2.po;
