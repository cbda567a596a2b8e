package dev.slotwise.benchmarks.report;

import dev.slotwise.benchmarks.contenders.Library;
import dev.slotwise.benchmarks.contenders.Storage;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;

/**
 * One row of a table: a JMH benchmark with its parameters.
 *
 * @param benchmark the class and method, as in {@code SaveWork.scanByIndex}
 */
record Entry(
    String label, String benchmark, Map<String, String> parameters, List<String> jvmOptions) {
  static Entry of(String work, Library library, Storage storage) {
    String name =
        switch (library) {
          case BY_HAND -> "By hand";
          case SLOTWISE -> "Slotwise";
          case BYTE_BUFFER -> "ByteBuffer";
          case SBE -> "SBE";
          case KAITAI -> "Kaitai Struct";
          case JBBP -> "JBBP";
        };
    return new Entry(
        name
            + (storage == Storage.ARRAY
                ? ""
                : ", " + storage.name().toLowerCase(Locale.ROOT) + " buffer"),
        "SaveWork." + work,
        Map.of("library", library.name(), "storage", storage.name(), "polluted", "false"),
        List.of());
  }

  Entry polluted() {
    Map<String, String> changed = new HashMap<>(parameters);
    changed.put("polluted", "true");
    return new Entry(label + ", polluted", benchmark, changed, jvmOptions);
  }

  Entry unchecked() {
    return new Entry(
        label + ", no bounds checks",
        benchmark,
        parameters,
        List.of("-Dagrona.disable.bounds.checks=true"));
  }
}
