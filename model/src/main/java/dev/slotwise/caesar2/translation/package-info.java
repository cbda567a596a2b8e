/**
 * Caesar II's text as PO files, both ways, with the modern port's keys. Imports {@code text} and
 * {@code po}.
 */
package dev.slotwise.caesar2.translation;
