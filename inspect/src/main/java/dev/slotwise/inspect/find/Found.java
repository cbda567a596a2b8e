package dev.slotwise.inspect.find;

import java.util.List;

/**
 * Where some files hold their values.
 *
 * @param matches one for each of the likeliest places, best first. No two overlap.
 * @param places how many different places hold the values, whatever the reading
 */
public record Found(List<Match> matches, long places) {}
