package dev.slotwise.inspect.infer;

import dev.slotwise.inspect.detect.Guess;
import dev.slotwise.schema.QualifiedName;

/**
 * A guess, and where it lies.
 *
 * @param layout the layout in whose gap it lies. The slot's offset counts from that one's start.
 * @param path the first place that has that layout; empty for the whole file
 * @param offset where the slot lies in that place, from the start of the file
 */
public record Drafted(QualifiedName layout, String path, long offset, Guess guess) {}
