package dev.slotwise.random;

import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * The oracle for errors: whether a layout's numbers add up, and which line can be blamed if not.
 */
record Tiling(List<Extent> extents, boolean partial) {
  static Tiling of(DrawnLayout layout) {
    Stream<Extent> claims = layout.claims().stream().map(Extent::of);
    return new Tiling(
        Stream.concat(Stream.of(Extent.totalOf(layout)), claims).toList(), layout.partial());
  }

  Tiling with(Extent changed) {
    return new Tiling(
        extents.stream().map(old -> old.name().equals(changed.name()) ? changed : old).toList(),
        partial);
  }

  boolean addsUp() {
    return extents.stream().allMatch(extent -> faultsOf(extent).isEmpty()) && !hasHole();
  }

  /**
   * Returns the lines that may be blamed for a change, each with the error codes that are true of
   * it: the changed line, and any neighbour that explains the same numbers just as well.
   */
  Map<String, Set<String>> suspects(Extent changed) {
    Map<String, Set<String>> suspects = new TreeMap<>();
    for (Extent extent : extents) {
      Set<String> codes = faultsOf(extent);
      // In a partial layout, or between two masks, no hole shows which line has moved.
      boolean entangled = (partial && !codes.isEmpty()) || codes.contains("mask");
      // A line that starts where the layout ends may simply be one too many.
      boolean surplus = extent.ownsBytes() && extent.offset() == total();
      if (extent.equals(changed) || entangled || surplus || canBeRepairedAt(extent)) {
        if (codes.isEmpty()) {
          codes.add(extent.role() == Extent.Role.TOTAL ? "total" : "hole");
        }
        suspects.put(extent.name(), codes);
      }
    }
    return suspects;
  }

  /** Returns whether one other number on this line, or on all that share its slot, would do. */
  private boolean canBeRepairedAt(Extent suspect) {
    // Overlays own nothing, so they are no evidence for or against an owner.
    List<Extent> evidence =
        extents.stream()
            .filter(extent -> extent.role() != Extent.Role.OVERLAY || extent.equals(suspect))
            .toList();
    Tiling owners = new Tiling(evidence, partial);
    if (owners.addsUp()) {
      return suspect.role() == Extent.Role.TOTAL;
    }
    return evidence.stream()
        .flatMap(extent -> Stream.of(extent.offset(), extent.end()))
        .distinct()
        .flatMap(suspect::alignedWith)
        .anyMatch(
            repair -> owners.with(repair).addsUp() || owners.withSharers(suspect, repair).addsUp());
  }

  private Tiling withSharers(Extent field, Extent repair) {
    return new Tiling(
        extents.stream()
            .map(
                old ->
                    old.sharesSlotWith(field) || old.equals(field)
                        ? old.at(repair.offset(), repair.size())
                        : old)
            .toList(),
        partial);
  }

  private Set<String> faultsOf(Extent extent) {
    Set<String> codes = new TreeSet<>();
    if (extent.size() < 1 || extent.offset() < 0) {
      codes.add(extent.size() < 1 && extent.role() == Extent.Role.MAGIC ? "magic" : "span");
    }
    if (extent.end() > total()) {
      codes.add("past-end");
    }
    for (Extent rival : extents.stream().filter(extent::collidesWith).toList()) {
      // Bit fields of one slot clash by their masks, unless a hole shows that one has moved.
      codes.add(extent.sharesSlotWith(rival) && !hasHole() ? "mask" : "overlap");
    }
    return codes;
  }

  private boolean hasHole() {
    Set<Integer> ownedOffsets =
        extents.stream().filter(Extent::ownsBytes).map(Extent::offset).collect(Collectors.toSet());
    IntStream ends = extents.stream().filter(Extent::ownsBytes).mapToInt(Extent::end);
    return !partial
        && IntStream.concat(IntStream.of(0), ends)
            .anyMatch(end -> end < total() && !ownedOffsets.contains(end));
  }

  private int total() {
    return extents.get(0).size();
  }
}
