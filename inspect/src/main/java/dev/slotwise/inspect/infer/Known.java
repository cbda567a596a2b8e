package dev.slotwise.inspect.infer;

import java.util.List;
import java.util.Optional;

/**
 * A value that the user knows in the samples.
 *
 * @param name the Java name for its slot
 * @param values as typed, for each sample in turn; empty where it is not known
 */
public record Known(String name, List<Optional<String>> values) {}
