package dev.slotwise.inspect.find;

import java.util.List;

/**
 * Where some documents hold their values.
 *
 * @param best the likeliest places, best first
 * @param count how many places there are in all
 * @param sawAllValues false if the layout has more values than are compared by path
 */
public record Places(List<Place> best, long count, boolean sawAllValues) {}
