package dev.slotwise.schema;

import java.util.Comparator;
import java.util.List;
import java.util.Optional;

/** An enum and the numbers that are stored for its constants, ordered by first code. */
public record Enumeration(QualifiedName name, String doc, List<Constant> constants) {
  /** A constant with at least one code. A write stores the first. */
  public record Constant(String name, String doc, List<CodeRange> codes, Position position) {
    public Constant {
      codes = List.copyOf(codes);
    }

    public long firstCode() {
      return codes.get(0).first();
    }

    public boolean hasSeveralCodes() {
      return codes.size() > 1 || !codes.get(0).isSingle();
    }

    public boolean covers(long code) {
      return codes.stream().anyMatch(range -> range.contains(code));
    }
  }

  public Enumeration {
    constants =
        constants.stream()
            .sorted(Comparator.comparingLong(Constant::firstCode).thenComparing(Constant::name))
            .toList();
  }

  /** Returns the number of ranges of all the constants together. */
  public long rangeCount() {
    return constants.stream().mapToLong(constant -> constant.codes().size()).sum();
  }

  /** Returns the constant that a stored number stands for. */
  public Optional<Constant> find(long code) {
    return constants.stream().filter(constant -> constant.covers(code)).findFirst();
  }
}
