package dev.slotwise.caesar2.text;

/**
 * A change that mends a defect. Nothing applies one unasked: see {@link Corrected#apply}.
 *
 * @param key where, as stored once the corrections before it have been applied
 * @param expectedStrings how many strings that group or page must hold
 * @param repair what is done, and what it expects of the string
 * @param reason why, in a sentence for translators
 */
public record Correction(TextKey key, int expectedStrings, Repair repair, String reason) {}
