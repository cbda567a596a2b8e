package dev.slotwise.processor.schema;

/**
 * Where something was declared: the type, and the place among that type's members, gaps or magic.
 */
public record Origin(QualifiedName type, int index) {}
