package dev.slotwise.benchmarks.kaitai;

import dev.slotwise.benchmarks.kaitai.Agreement.Disagreement;
import dev.slotwise.benchmarks.kaitai.KaitaiParser.Parse;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;

/** Sums up the comparisons of some files. */
final class Tally {
  private final Set<String> specs = new TreeSet<>();
  private final Set<String> padded = new TreeSet<>();
  private final Map<String, String> disagreements = new LinkedHashMap<>();
  private int files;
  private long values;

  /** Returns whether the file is the first to disagree at some field of its spec. */
  boolean add(Spec spec, Parse parse, Agreement agreement) {
    specs.add(spec.name());
    files++;
    values += agreement.values();

    if (agreement.hasPadded()) {
      padded.add(spec.name());
    }
    int before = disagreements.size();
    for (Disagreement found : agreement.disagreements()) {
      disagreements.putIfAbsent(
          spec.name() + " " + found.site(), spec.name() + ", " + parse.name() + ": " + found);
    }
    return disagreements.size() > before;
  }

  Set<String> specs() {
    return specs;
  }

  /** Returns the specs in which a member keeps the padding that Kaitai strips. */
  Set<String> padded() {
    return padded;
  }

  /** Returns the first disagreement at each field of each spec. */
  List<String> disagreements() {
    return List.copyOf(disagreements.values());
  }

  int files() {
    return files;
  }

  long values() {
    return values;
  }
}
