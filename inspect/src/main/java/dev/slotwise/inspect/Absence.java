package dev.slotwise.inspect;

/**
 * Why an overlay, a part or an element is not there.
 *
 * @param isError whether that is an error of the file: it cannot hold the part, or a condition
 *     fails
 */
public record Absence(String reason, boolean isError) {}
