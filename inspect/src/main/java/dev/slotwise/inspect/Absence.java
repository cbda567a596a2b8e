package dev.slotwise.inspect;

/**
 * Why an overlay does not apply.
 *
 * @param isError whether its condition could not be worked out, which is an error of the file
 */
public record Absence(String reason, boolean isError) {}
