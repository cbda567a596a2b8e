package dev.slotwise.schema.rules;

import dev.slotwise.schema.CodeRange;
import dev.slotwise.schema.Enumeration;
import dev.slotwise.schema.Enumeration.Constant;
import dev.slotwise.schema.IntegerWidth;
import dev.slotwise.schema.Layout;
import dev.slotwise.schema.Limits;
import dev.slotwise.schema.QualifiedName;
import dev.slotwise.schema.Slot;
import dev.slotwise.schema.text.Phrases;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.IntStream;

/** No number stands for two constants, and every code fits each slot that stores it. */
final class EnumCodes {
  private static final int LARGEST_DECIMAL = 999_999;

  private record Coded(Constant constant, int repeat) {
    CodeRange range() {
      return constant.codes().get(repeat);
    }

    Problem problem(String fault, String remedy) {
      Site site = Site.onMember(constant.position(), Annotation.CODE, repeat);
      return new Problem(ErrorCode.CODE, site, fault, remedy);
    }

    @Override
    public String toString() {
      String codes =
          spelt(range().first()) + (range().isSingle() ? "" : ".." + spelt(range().last()));
      return constant.position().owner().localName() + "." + constant.name() + " (" + codes + ")";
    }
  }

  private EnumCodes() {}

  static List<Problem> checkEnums(Layout layout) {
    Set<QualifiedName> seen = new HashSet<>();
    return layout.members().stream()
        .flatMap(slot -> slot.constants().stream())
        .filter(enumeration -> seen.add(enumeration.name()))
        .flatMap(enumeration -> check(enumeration).stream())
        .toList();
  }

  private static List<Problem> check(Enumeration enumeration) {
    if (enumeration.rangeCount() > Limits.CODES) {
      return List.of(
          new Problem(
              ErrorCode.LIMIT,
              Site.onType(enumeration.name(), Annotation.CODE, 0),
              "%s has %s @Code annotations; the limit is %s."
                  .formatted(
                      enumeration.name().localName(), enumeration.rangeCount(), Limits.CODES),
              "Join codes into ranges, or read the number and look it up."));
    }
    List<Problem> problems = new ArrayList<>();
    NavigableMap<Long, Coded> byFirstCode = new TreeMap<>();
    for (Coded coded : inSourceOrder(enumeration)) {
      CodeRange range = coded.range();
      Map.Entry<Long, Coded> below = byFirstCode.floorEntry(range.last());
      if (range.first() > range.last()) {
        problems.add(
            coded.problem(
                "The range of " + coded + " ends before it starts.", "Swap value and to."));
      } else if (below != null && below.getValue().range().last() >= range.first()) {
        problems.add(
            coded.problem(
                "%s and %s share the code %s."
                    .formatted(
                        coded, below.getValue(), spelt(Math.max(range.first(), below.getKey()))),
                "Give each number to one constant; a repeated @Code lets a range leave some out."));
      } else {
        byFirstCode.put(range.first(), coded);
      }
    }
    return problems;
  }

  static Optional<Problem> checkFit(Slot slot, Enumeration enumeration) {
    IntegerWidth stored = slot.width();
    for (Coded coded : inSourceOrder(enumeration)) {
      CodeRange range = coded.range();
      // Unsigned codes of 2^63 and above are negative as Java longs, so a range must not cross 0.
      boolean wraps = !stored.signed() && range.first() < 0 && range.last() >= 0;
      if (wraps || !stored.contains(range.first()) || !stored.contains(range.last())) {
        String held =
            stored.fillsLong() ? "unsigned numbers" : stored.min() + " to " + stored.max();
        String fault = slot.name() + " stores " + held + ", which leaves out " + coded + ".";
        return Optional.of(
            Problem.at(
                slot, Annotation.SLOT, ErrorCode.CODE, fault, remedyFor(slot, range, stored)));
      }
    }
    return Optional.empty();
  }

  /** Checks that each constant of a set has one mask, which fits the slot and is its own. */
  static Optional<Problem> checkFlags(Slot slot) {
    List<Constant> constants = slot.enumeration().constants();
    for (int i = 0; i < constants.size(); i++) {
      Optional<String> flaw = flawAsFlag(constants.get(i), constants.subList(0, i));
      if (flaw.isPresent()) {
        return Optional.of(
            Problem.at(
                slot,
                Annotation.SLOT,
                ErrorCode.CODE,
                "%s holds flags, but %s %s."
                    .formatted(slot.name(), constants.get(i).name(), flaw.get()),
                "Give each constant one mask of its own, such as @Code(0x04)."));
      }
    }
    return checkFit(slot, slot.enumeration());
  }

  private static Optional<String> flawAsFlag(Constant constant, List<Constant> earlier) {
    long mask = constant.firstCode();
    if (constant.hasSeveralCodes() || mask == 0) {
      return Optional.of(constant.hasSeveralCodes() ? "has several codes" : "has no bit");
    }
    // Equal codes are reported on the enum itself.
    return earlier.stream()
        .filter(other -> other.firstCode() != mask && (other.firstCode() & mask) != 0)
        .findFirst()
        .map(other -> "shares a bit with " + other.name());
  }

  private static String remedyFor(Slot slot, CodeRange range, IntegerWidth stored) {
    if (range.first() >= 0 || stored.signed()) {
      return slot.isBitField()
          ? "Check the code and the mask against the format."
          : "Widen the slot, or correct the code.";
    }
    return stored.bits() >= Integer.SIZE && range.first() >= Integer.MIN_VALUE
        ? "If the code is the literal %s, add L to it; if it is negative, mark the slot @Signed."
            .formatted(Phrases.hex(Integer.toUnsignedLong((int) range.first())))
        : "Mark the slot @Signed, or correct the code.";
  }

  /** People write large codes in hex. */
  private static String spelt(long code) {
    return code > LARGEST_DECIMAL ? Phrases.hex(code) : Long.toString(code);
  }

  private static List<Coded> inSourceOrder(Enumeration enumeration) {
    return enumeration.constants().stream()
        .sorted(Comparator.comparingInt(constant -> constant.position().index()))
        .flatMap(
            constant ->
                IntStream.range(0, constant.codes().size())
                    .mapToObj(repeat -> new Coded(constant, repeat)))
        .toList();
  }
}
