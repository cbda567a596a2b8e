package dev.slotwise.schema;

/** One dimension of an array: the name of its index, and its length. */
public record Dimension(String name, int count) {}
