package dev.slotwise.schema.rules;

import dev.slotwise.schema.Bounds;
import dev.slotwise.schema.Encoding;
import dev.slotwise.schema.Kind;
import dev.slotwise.schema.Range;
import dev.slotwise.schema.Slot;
import dev.slotwise.schema.text.Escapes;
import java.math.BigDecimal;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;

/** A scale, a time, a range, a condition and a checksum each make sense for their slot. */
record Meanings(Slot slot) {
  /** Past this, a {@code double} in an annotation is no longer every integer. */
  private static final BigDecimal EXACT_INTEGERS = BigDecimal.valueOf(1L << 53);

  Optional<Problem> check() {
    return scale()
        .or(this::time)
        .or(() -> slot.traits().range().flatMap(this::range))
        .or(this::hex)
        .or(this::when)
        .or(this::checksum);
  }

  /** Checks a derived value, whose expression is another rule's to judge. */
  Optional<Problem> checkDerived() {
    return slot.valueRecord().isEmpty()
            && (slot.kind() == Kind.INTEGER || slot.kind() == Kind.BOOLEAN)
        ? hex()
        : problem(
            Annotation.DERIVED,
            ErrorCode.TYPE,
            " is derived, but an expression gives only integers and booleans.",
            "Return one of those, or make it a default method.");
  }

  Optional<Problem> checkGiven() {
    return slot.valueRecord().isEmpty()
            && Set.of(Kind.INTEGER, Kind.BOOLEAN, Kind.ENUM, Kind.LAYOUT).contains(slot.kind())
        ? hex()
        : problem(
            Annotation.GIVEN,
            ErrorCode.GIVEN,
            " is a given, but holds what no expression can pass.",
            "Return an integer, a boolean, an enum or a layout.");
  }

  private Optional<Problem> scale() {
    if (slot.kind() != Kind.SCALED) {
      return Optional.empty();
    }
    if (slot.scaled().factor().signum() == 0) {
      return problem(
          Annotation.SCALE,
          ErrorCode.SCALE,
          " has a factor of 0.",
          "Give the value of one step. In Java, 1 / 16 is 0: write 1.0 / 16.");
    }
    Bounds steps = Bounds.storable(slot);
    return Stream.of(steps.min(), steps.max())
            .anyMatch(end -> Double.isInfinite(slot.scaled().valueOf(end).doubleValue()))
        ? problem(
            Annotation.SCALE,
            ErrorCode.SCALE,
            " has values that no double can hold.",
            "Give a smaller factor, in a larger unit.")
        : Optional.empty();
  }

  private Optional<Problem> time() {
    return slot.kind() == Kind.TIME && slot.time().tick().compareTo(Duration.ZERO) <= 0
        ? problem(
            Annotation.TIME,
            ErrorCode.TIME,
            " has ticks of " + slot.time().tick() + ".",
            "Give a length above zero, such as PT1S.")
        : Optional.empty();
  }

  private Optional<Problem> range(Range range) {
    List<BigDecimal> bounds =
        Stream.of(range.min(), range.max()).flatMap(Optional::stream).toList();
    String has = " has the range " + range;
    if (slot.kind() != Kind.INTEGER && slot.kind() != Kind.FLOAT && slot.kind() != Kind.SCALED) {
      return problem(
          Annotation.RANGE,
          ErrorCode.MISPLACED,
          " holds no number, so @Range means nothing.",
          "Remove @Range.");
    }
    if (bounds.isEmpty() || bounds.get(0).compareTo(bounds.get(bounds.size() - 1)) > 0) {
      return inRange(
          bounds.isEmpty() ? " has a @Range without bounds." : has + ", which runs backwards.",
          "Give min, max or both, the smaller as min.");
    }
    if (slot.kind() == Kind.INTEGER
        && bounds.stream()
            .anyMatch(
                bound ->
                    bound.stripTrailingZeros().scale() > 0
                        || bound.abs().compareTo(EXACT_INTEGERS) >= 0)) {
      return inRange(
          has + ", but holds integers.",
          "Give whole numbers below 2^53, and leave out a bound that is not needed.");
    }
    if (slot.kind() != Kind.FLOAT
        && Bounds.allowed(slot).min().compareTo(Bounds.allowed(slot).max()) > 0) {
      Bounds storable = Bounds.storable(slot);
      return inRange(
          has + ", but can store nothing within it.",
          "Check it against what the slot stores: "
              + (slot.kind() == Kind.SCALED
                  ? Escapes.printable(slot.scaled().describe(storable))
                  : storable)
              + ".");
    }
    return Optional.empty();
  }

  private Optional<Problem> hex() {
    return slot.traits().hex() && slot.kind() != Kind.INTEGER && slot.kind() != Kind.ENUM
        ? problem(
            Annotation.HEX,
            ErrorCode.MISPLACED,
            " holds no integer, so @Hex means nothing.",
            "Remove @Hex.")
        : Optional.empty();
  }

  private Optional<Problem> when() {
    boolean mayBeAbsent = slot.overlay() || slot.isPart();
    if (slot.traits().when().isEmpty() || slot.isList() || (mayBeAbsent && slot.isOptional())) {
      return Optional.empty();
    }
    return mayBeAbsent
        ? problem(
            Annotation.WHEN,
            ErrorCode.WHEN,
            " may be absent, but its type cannot say so.",
            "Return an Optional of it; for a layout, Optional<? extends Name>.")
        : problem(
            Annotation.WHEN,
            ErrorCode.WHEN,
            " has a condition, but owns its bytes whether that holds or not.",
            "Mark it @Overlay, and let a @Gap or another slot own the bytes.");
  }

  private Optional<Problem> checksum() {
    boolean fits =
        slot.kind() == Kind.INTEGER
            && !slot.isArray()
            && !slot.isList()
            && !slot.isEncodedAs(Encoding.SIGN_MAGNITUDE)
            && slot.traits().range().isEmpty();
    return slot.traits().checksum().isPresent() && !fits
        ? problem(
            Annotation.CHECKSUM,
            ErrorCode.CHECKSUM,
            " cannot hold a checksum, which is a single integer of any value.",
            "Return an integer, without @Count, @Scale, @Range or SIGN_MAGNITUDE.")
        : Optional.empty();
  }

  private Optional<Problem> inRange(String fault, String remedy) {
    return problem(Annotation.RANGE, ErrorCode.RANGE, fault, remedy);
  }

  private Optional<Problem> problem(
      Annotation annotation, ErrorCode code, String fault, String remedy) {
    return Optional.of(Problem.at(slot, annotation, code, slot.name() + fault, remedy));
  }
}
