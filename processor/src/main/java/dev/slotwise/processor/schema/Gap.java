package dev.slotwise.processor.schema;

/** Bytes that are declared unused or not yet understood. */
public record Gap(Span span, Origin origin) {}
