package dev.slotwise.schema.rules;

import dev.slotwise.schema.Endian;
import dev.slotwise.schema.Layout;
import dev.slotwise.schema.Slot;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Runs every rule about bytes, and keeps one problem for each mistake. */
public final class Rules {
  private Rules() {}

  /** Returns the problems of a layout and of all that it nests. A sound layout has none. */
  public static List<Problem> problemsOf(Layout root) {
    return root.withAllNested().stream()
        .flatMap(layout -> problemsOf(layout, List.of()).stream())
        .distinct()
        .toList();
  }

  /**
   * Returns the problems of one layout, whose nested layouts have been checked already.
   *
   * @param known the problems found while parsing it. They come first, and a member that has one
   *     gets no second problem.
   */
  public static List<Problem> problemsOf(Layout layout, List<Problem> known) {
    List<Problem> pastLimits = SizeLimits.check(layout);
    if (!pastLimits.isEmpty()) {
      return pastLimits;
    }
    if (layout.bigEndianWhen().isEmpty()) {
      return problemsInOneOrder(layout, known);
    }
    if (layout.order().isPresent()) {
      String fault = layout.name().localName() + " has both order and bigEndianWhen.";
      return merge(
          layout,
          known,
          List.of(new Problem(ErrorCode.ORDER, Site.of(layout), fault, "Keep one of the two.")));
    }
    // Which bytes a mask takes depends on the order, so the layout has to add up in both.
    List<Problem> problems = problemsInOneOrder(layout.inOrder(Endian.LITTLE_ENDIAN), known);
    return problems.isEmpty()
        ? problemsInOneOrder(layout.inOrder(Endian.BIG_ENDIAN), known)
        : problems;
  }

  private static List<Problem> problemsInOneOrder(Layout layout, List<Problem> known) {
    List<Problem> local = new ArrayList<>();
    List<Slot> sound = new ArrayList<>();
    for (Slot slot : unblamedSlots(layout, known)) {
      checkAlone(slot).ifPresentOrElse(local::add, () -> sound.add(slot));
    }
    // A method that lacks its @Slot or has two, or magic that could not be read, explains a hole.
    boolean holesExplained = known.stream().anyMatch(Rules::leavesBytesUnclaimed);
    List<Problem> coverage =
        Coverage.check(
            layout,
            suspects(layout, local, sound),
            BitFields.clashes(layout, sound),
            holesExplained);
    List<Slot> computable = new ArrayList<>(sound);
    Set<Site> blamed = subjectsOf(known);
    for (Slot member : layout.members().subList(layout.slots().size(), layout.members().size())) {
      if (!blamed.contains(Site.of(member))) {
        checkOutsideHead(layout, member).ifPresentOrElse(local::add, () -> computable.add(member));
      }
    }
    // A part that could not be read is missing from the chain, which would only be told again.
    Optional<Problem> chain =
        !holesExplained && computable.containsAll(layout.parts())
            ? TailChain.check(layout)
            : Optional.empty();
    chain.ifPresent(local::add);
    // A misspelt name may be that of a method which lacks its @Slot, and a checksum's bound may
    // lie outside the layout only because its size is wrong.
    boolean sizeInDoubt =
        coverage.stream()
            .map(Problem::code)
            .anyMatch(code -> code == ErrorCode.TOTAL || code == ErrorCode.PAST_END);
    List<Problem> expressions =
        holesExplained || sizeInDoubt || chain.isPresent()
            ? List.of()
            : ExpressionRules.check(layout, computable);
    Set<Site> misplaced = subjectsOf(coverage);
    sound.removeIf(slot -> misplaced.contains(Site.of(slot)));
    List<Problem> found = new ArrayList<>(coverage);
    found.addAll(local);
    found.addAll(BitFields.checkSharing(layout, sound));
    found.addAll(EnumCodes.checkEnums(layout));
    found.addAll(
        ByteOrders.check(
            layout,
            Stream.concat(sound.stream(), computable.stream().filter(Slot::isPart)).toList()));
    found.addAll(expressions);
    return merge(layout, known, found);
  }

  /**
   * Returns the slots, parts and givens that have no problem of their own, wherever they may lie.
   */
  public static List<Slot> soundSlots(Layout layout, List<Problem> known) {
    Set<Site> blamed = subjectsOf(known);
    return Stream.concat(
            unblamedSlots(layout, known).stream().filter(slot -> checkAlone(slot).isEmpty()),
            Stream.concat(layout.parts().stream(), layout.givens().stream())
                .filter(
                    member ->
                        !blamed.contains(Site.of(member))
                            && checkOutsideHead(layout, member).isEmpty()))
        .toList();
  }

  /** Adds more problems to those that are known, but gives no member a second one. */
  public static List<Problem> merge(Layout layout, List<Problem> known, List<Problem> more) {
    Set<Site> blamed = subjectsOf(known);
    List<Problem> problems = new ArrayList<>(known);
    for (Problem problem : more) {
      if (problem.site().equals(Site.of(layout)) || blamed.add(problem.site().subject())) {
        problems.add(problem);
      }
    }
    return problems;
  }

  private static List<Slot> unblamedSlots(Layout layout, List<Problem> known) {
    Set<Site> blamed = subjectsOf(known);
    return layout.slots().stream()
        .filter(slot -> slot.span().size() > 0 && !blamed.contains(Site.of(slot)))
        .toList();
  }

  private static Optional<Problem> checkOutsideHead(Layout layout, Slot member) {
    if (!member.isPart()) {
      return member.isGiven()
          ? new Meanings(member).checkGiven()
          : new Meanings(member).checkDerived();
    }
    return PartShapes.check(member)
        .or(() -> member.kind().hasByteOrder() ? BitFields.checkMask(member) : Optional.empty())
        .or(() -> new ValueFit(member).check())
        .or(() -> Givens.check(layout, member));
  }

  private static Optional<Problem> checkAlone(Slot slot) {
    return ArrayShapes.check(slot)
        .or(() -> BitFields.checkMask(slot))
        .or(() -> new ValueFit(slot).check());
  }

  /**
   * Returns the slots that are likeliest to have a wrong size: those with a problem of their own,
   * and a lone slot that needs a byte order, which may have been meant as a single byte.
   */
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
