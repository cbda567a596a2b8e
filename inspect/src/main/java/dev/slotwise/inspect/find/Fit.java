package dev.slotwise.inspect.find;

import dev.slotwise.schema.Slot;

/** A slot that reads the values at an offset of the files, before it is weighed against others. */
record Fit(long offset, Slot slot, String words, Weight weight) {}
