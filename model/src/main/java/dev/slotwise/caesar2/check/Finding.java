package dev.slotwise.caesar2.check;

/**
 * A value that breaks a rule.
 *
 * @param severity how much it matters
 * @param path the slot within the save, as in {@code state.armyList[1].mapRef}
 * @param value the number that the slot holds; 1 for true
 * @param rule what is expected of it, as in {@code must be 0 to 11}
 */
public record Finding(Severity severity, String path, long value, String rule) {}
