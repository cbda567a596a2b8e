package dev.slotwise.cli.naming;

import dev.slotwise.schema.Slot;
import java.util.Optional;

/**
 * A reading of some bytes that Slotwise has come up with, to be written just as it is.
 *
 * @param offset where the bytes lie in the file
 * @param slot reads them, wherever it starts itself
 * @param holder the path of the layout that has to take it, as for a checksum, whose range counts
 *     from there. Without one, it is the innermost.
 * @param isMagic whether the bytes become magic, and not a slot
 */
public record Suggestion(long offset, Slot slot, Optional<String> holder, boolean isMagic) {}
