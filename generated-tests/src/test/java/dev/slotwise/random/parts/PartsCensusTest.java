package dev.slotwise.random.parts;

import static com.google.common.truth.Truth.assertThat;

import dev.slotwise.random.Kind;
import dev.slotwise.random.Tally;
import dev.slotwise.random.Value;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.BiPredicate;
import java.util.function.Predicate;
import java.util.function.ToLongFunction;
import java.util.regex.Pattern;
import java.util.stream.LongStream;
import org.junit.jupiter.api.Test;

/**
 * The families use all that the language has for whole files, and their files can mostly be read.
 * Otherwise the three could agree merely on everything being an error.
 */
class PartsCensusTest {
  /** What is told by a pattern in the declaration of a member. */
  private static final List<String> WRITTEN =
      List.of(
          "after = ",
          "at = ",
          "in = \"slot\\d+\"",
          "in = \"part\\d+\"",
          "in = \"given\\d+\\.",
          "in = .*at = ",
          "@Part.*size = ",
          "count = \"",
          "until = ",
          "each = .*extends",
          "file = true",
          "@Part.*order = ",
          "@Part.*@When",
          "@Part.*@Overlay",
          "@Slot.*@When",
          "with = ",
          "= this",
          "index\\(\\)",
          "before = .* List<",
          "before = .* String",
          "before = .* (ByteBuffer|byte\\[])",
          "size = \".* String ",
          " ByteBuffer ",
          "@Part.* byte\\[] ",
          "List<\\? extends",
          "List<[^?]",
          "List<String>",
          "@Part.*@Packed",
          "@Part.*@Bits",
          "@Part.*@Encoded",
          "@Part.*alphabet",
          "@Part.*@Checksum",
          "@Checksum.*\\(part\\d+\\)",
          "@Given (byte|short|int|long) ",
          "@Given boolean",
          "@Given .*Tag",
          "@Given (Shape|Refined)",
          "start\\(\\)",
          "start\\(\\w",
          "end\\(",
          "size\\(",
          "count\\(",
          "has\\((part|given)",
          "has\\(first",
          "first\\(",
          ", \\(+0 - \\(+(it|end\\(it)",
          "rest\\(\\)",
          "fileSize\\(\\)",
          "lastIndexOf\\(");

  private static final Map<String, BiPredicate<Shape, Member>> FEATURES = features();

  private static final List<List<DrawnFile>> FILES =
      LongStream.rangeClosed(1, 2 * RandomPartsTest.FAMILIES)
          .mapToObj(seed -> new Family(seed).files())
          .toList();

  private final Tally tried = new Tally();
  private final Tally readable = new Tally();

  @Test
  void defaultRunReadsEveryFeature() {
    countIn(FILES.subList(0, RandomPartsTest.FAMILIES));

    assertThat(featuresReadLessThan(name -> 1)).isEmpty();
  }

  @Test
  void eachFeatureIsOftenReadableInASoundFile() {
    countIn(FILES);

    assertThat(featuresReadLessThan(name -> Math.max(4, tried.of(name) / 4))).isEmpty();
  }

  @Test
  void defaultRunBreaksListsAndGoesRoundACircle() {
    List<Probe> probes =
        FILES.stream()
            .limit(RandomPartsTest.FAMILIES)
            .flatMap(List::stream)
            .flatMap(file -> file.probes.stream())
            .toList();
    Predicate<Probe> breaksAfterOne =
        probe -> probe.ask() == Probe.Ask.LOOPED && probe.answer().equals(Probe.looped(1, true));
    Predicate<Probe> isTooDeep =
        probe -> probe.way().path().chars().filter(c -> c == '.').count() >= Item.DEEPEST;

    assertThat(probes.stream().filter(breaksAfterOne).count()).isAtLeast(20);
    assertThat(probes.stream().anyMatch(isTooDeep)).isTrue();
  }

  /** Counts each member once in each sound file. */
  private void countIn(List<List<DrawnFile>> families) {
    for (DrawnFile file : families.stream().flatMap(List::stream).toList()) {
      Set<Member> seen = new HashSet<>();
      file.probes.stream()
          .filter(probe -> file.damage == FileDrawer.Damage.NONE && isOfWhatIsThere(probe))
          .filter(probe -> seen.add(probe.way().member()))
          .forEach(this::count);
    }
  }

  private List<String> featuresReadLessThan(ToLongFunction<String> least) {
    return FEATURES.keySet().stream()
        .filter(name -> readable.of(name) < least.applyAsLong(name))
        .map(name -> name + ": " + readable.of(name) + " of " + tried.of(name))
        .toList();
  }

  /** Returns whether it reads a whole member that is neither absent nor an empty list. */
  private static boolean isOfWhatIsThere(Probe probe) {
    return probe.way().member().isList
        ? probe.ask() == Probe.Ask.COUNT && !probe.answer().equals(Probe.number(0))
        : probe.ask() == Probe.Ask.VALUE && !probe.answer().equals(new Value.Empty());
  }

  private void count(Probe probe) {
    FEATURES.forEach(
        (name, feature) -> {
          if (feature.test(probe.way().owner(), probe.way().member())) {
            tried.add(name);
            readable.add(name, probe.answer().isNone() ? 0 : 1);
          }
        });
  }

  private static Map<String, BiPredicate<Shape, Member>> features() {
    Map<String, BiPredicate<Shape, Member>> all = new LinkedHashMap<>();
    Map<Member, String> declarations = new HashMap<>();
    for (String written : WRITTEN) {
      Predicate<String> pattern = Pattern.compile(written).asPredicate();
      all.put(
          written,
          (shape, member) ->
              pattern.test(declarations.computeIfAbsent(member, FamilyText::declaration)));
    }
    for (Class<?> kind : Kind.class.getPermittedSubclasses()) {
      all.put(
          kind.getSimpleName(),
          (shape, member) ->
              member.role == Member.Role.PART
                  && (member.held.isPresent()
                      ? kind == Kind.Nested.class
                      : kind.isInstance(member.kind())));
    }
    all.put(
        "text with its NUL",
        (shape, member) ->
            member.role == Member.Role.PART
                && member.kind() instanceof Kind.Text
                && member.size.isEmpty()
                && member.each.isEmpty()
                && member.before.isEmpty());
    all.put(
        "list that fills its room",
        (shape, member) ->
            member.isList
                && member.count.isEmpty()
                && member.until.isEmpty()
                && member.before.isEmpty());
    all.put(
        "implied with",
        (shape, member) ->
            member.with.size() < member.numbersPassed.size() + member.viewsPassed.size());
    all.put("own elements", (shape, member) -> member.readsOwnElements);
    all.put(
        "bigEndianWhen",
        (shape, member) -> shape.bigEndianWhen.isPresent() && member.takesLayoutOrder());
    all.put("empty head", (shape, member) -> shape.size == 0 && member.role == Member.Role.PART);
    all.put(
        "parts in a slot",
        (shape, member) ->
            member.role == Member.Role.SLOT && member.held.filter(Shape::hasParts).isPresent());
    all.put(
        "recursion in the tail",
        (shape, member) -> member.isInTail() && member.held.equals(Optional.of(shape)));
    all.put(
        "pointer to its own layout",
        (shape, member) -> member.at.isPresent() && member.held.equals(Optional.of(shape)));
    all.put(
        "part of a refinement",
        (shape, member) ->
            shape.parent.filter(parent -> !parent.members.contains(member)).isPresent());
    all.put("narrowed part", (shape, member) -> shape.narrowed.containsKey(member));
    all.put(
        "checksum in a head",
        (shape, member) -> member.role == Member.Role.SLOT && member.checksum.isPresent());
    return all;
  }
}
