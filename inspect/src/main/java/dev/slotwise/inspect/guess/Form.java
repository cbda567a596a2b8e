package dev.slotwise.inspect.guess;

import dev.slotwise.inspect.value.Value;
import dev.slotwise.schema.SlotBuilder;
import dev.slotwise.schema.ValueType;
import java.util.List;
import java.util.OptionalDouble;
import java.util.function.Function;
import java.util.function.UnaryOperator;

/**
 * A way to store one element.
 *
 * @param traits adds to a slot what its type does not say
 * @param cost says how unlikely the form is to hold some values; empty if it is not plausible
 */
record Form(
    String key,
    String label,
    ValueType type,
    UnaryOperator<SlotBuilder> traits,
    Function<List<Value>, OptionalDouble> cost) {}
