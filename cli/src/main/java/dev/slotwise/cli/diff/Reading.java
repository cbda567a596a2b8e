package dev.slotwise.cli.diff;

/**
 * What some changed bits might be.
 *
 * @param declaration the slot that reads them so, ready to paste
 */
record Reading(String before, String after, String declaration) {}
