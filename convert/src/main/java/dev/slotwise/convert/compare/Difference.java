package dev.slotwise.convert.compare;

/** One way in which two versions of a layout differ. */
public record Difference(boolean breaking, String subject, String description) {}
