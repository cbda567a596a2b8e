package dev.slotwise.inspect.guess;

import dev.slotwise.inspect.value.Value;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/** Says in a few words what a reading gives across records and elements. */
final class Summary {
  private Summary() {}

  /** Takes the values that were read, and how many there are in all. */
  static String of(List<Value> values, long total) {
    if (total == 1) {
      return "";
    }
    Set<Value> different = new HashSet<>(values);
    different.removeIf(Value.None.class::isInstance);
    long invalid = values.stream().filter(Value.None.class::isInstance).count();
    String spread =
        different.size() == 1
            ? "all the same"
            : rangeOf(different) + different.size() + " different";
    if (values.get(0) instanceof Value.Flag) {
      spread =
          Collections.frequency(values, new Value.Flag(true)) + " of " + values.size() + " true";
    }
    return spread
        + (invalid == 0 ? "" : ", " + invalid + " not valid")
        + (values.size() < total ? ", in " + values.size() + " of " + total : "");
  }

  private static String rangeOf(Set<Value> all) {
    Set<Value> values = new HashSet<>(all);
    // NaN sorts above every number, and would hide the greatest.
    values.removeIf(value -> value instanceof Value.Real real && Double.isNaN(real.number()));
    return range(values, Value.Whole.class, Comparator.comparing(Value.Whole::number))
        + range(values, Value.Real.class, Comparator.comparingDouble(Value.Real::number))
        + range(values, Value.Moment.class, Comparator.comparing(Value.Moment::instant))
        + range(values, Value.LocalMoment.class, Comparator.comparing(Value.LocalMoment::time));
  }

  private static <V extends Value> String range(
      Set<Value> values, Class<V> kind, Comparator<V> order) {
    List<V> ofKind = values.stream().filter(kind::isInstance).map(kind::cast).toList();
    return ofKind.isEmpty()
        ? ""
        : Collections.min(ofKind, order) + " to " + Collections.max(ofKind, order) + ", ";
  }
}
