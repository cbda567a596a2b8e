package dev.slotwise.inspect.guess;

import dev.slotwise.schema.Slot;
import java.util.List;

/**
 * One way to read bytes that someone has pointed at.
 *
 * @param key tells it from the other readings, whatever the bytes hold
 * @param slot reads them so. For an array of records, it holds a partial layout with no slots.
 * @param values the first few, as a person reads them
 * @param summary what it reads across all records and elements; empty if there is just one
 */
public record Candidate(String key, String label, Slot slot, List<String> values, String summary) {}
