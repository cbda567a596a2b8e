package dev.slotwise.processor.names;

import dev.slotwise.schema.Layout;

/** A layout together with the Java around it, which is all that its bindings are made from. */
public record JavaLayout(Layout layout, JavaScope scope) {}
