package dev.slotwise.processor.check;

import dev.slotwise.processor.problem.ErrorCode;
import dev.slotwise.processor.problem.Problem;
import dev.slotwise.processor.problem.Site;
import dev.slotwise.processor.schema.Layout;
import dev.slotwise.processor.schema.Slot;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Runs every rule, and keeps one problem for each mistake. */
public final class Checks {
  private Checks() {}

  /**
   * Returns all of a layout's problems.
   *
   * @param known what parsing found; those members are not blamed again
   */
  public static List<Problem> problemsOf(Layout layout, List<Problem> known) {
    List<Problem> pastLimits = SizeLimits.check(layout);
    if (!pastLimits.isEmpty()) {
      return pastLimits;
    }
    Set<Site> blamed = subjectsOf(known);
    List<Problem> local = new ArrayList<>();
    List<Slot> sound = new ArrayList<>();
    for (Slot slot : layout.slots()) {
      if (slot.span().size() > 0 && !blamed.contains(Site.of(slot))) {
        ArrayShapes.check(slot)
            .or(() -> BitFields.checkMask(slot))
            .or(() -> ValueFit.check(slot))
            .ifPresentOrElse(local::add, () -> sound.add(slot));
      }
    }
    List<Problem> unslotted = UnslottedMethods.check(layout, sound);
    // A method that lacks its @Slot or has two, or magic that could not be read, explains a hole.
    boolean holesExplained =
        Stream.concat(known.stream(), unslotted.stream()).anyMatch(Checks::leavesBytesUnclaimed);
    List<Problem> coverage =
        Coverage.check(
            layout, suspects(layout, local, sound), BitFields.clashes(sound), holesExplained);
    Set<Site> misplaced = subjectsOf(coverage);
    sound.removeIf(slot -> misplaced.contains(Site.of(slot)));

    List<Problem> problems = new ArrayList<>(known);
    Stream.of(
            coverage,
            local,
            unslotted,
            BitFields.checkSharing(layout, sound),
            EnumCodes.checkEnums(layout),
            ByteOrders.check(layout, sound),
            NameClashes.check(layout))
        .flatMap(List::stream)
        .filter(
            problem ->
                problem.site().equals(Site.of(layout)) || blamed.add(problem.site().subject()))
        .forEach(problems::add);
    return problems;
  }

  /** The only number that needs a byte order may be a single byte whose size was mistyped. */
  private static Set<Site> suspects(Layout layout, List<Problem> local, List<Slot> sound) {
    Set<Site> suspects = subjectsOf(local);
    List<Slot> lackingOrder = ByteOrders.lackingOrder(layout, sound);
    if (lackingOrder.size() == 1) {
      suspects.add(Site.of(lackingOrder.get(0)));
    }
    return suspects;
  }

  private static boolean leavesBytesUnclaimed(Problem problem) {
    return problem.code() == ErrorCode.MISSING_SLOT
        || problem.code() == ErrorCode.MAGIC
        || problem.code() == ErrorCode.NAME_CLASH;
  }

  private static Set<Site> subjectsOf(List<Problem> problems) {
    return problems.stream()
        .map(problem -> problem.site().subject())
        .collect(Collectors.toCollection(HashSet::new));
  }
}
