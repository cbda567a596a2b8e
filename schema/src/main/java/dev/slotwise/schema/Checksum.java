package dev.slotwise.schema;

import java.util.Optional;

/**
 * What an integer must hold.
 *
 * @param expression its value, which is cut to the slot's width
 * @param when the condition without which it counts as matching
 */
public record Checksum(String expression, Optional<String> when) {}
