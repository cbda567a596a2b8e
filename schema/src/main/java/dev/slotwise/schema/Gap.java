package dev.slotwise.schema;

/** Bytes that are declared unused or not yet understood. */
public record Gap(Span span, Position position) implements Region {}
