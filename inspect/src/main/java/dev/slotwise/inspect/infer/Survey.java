package dev.slotwise.inspect.infer;

import static java.util.Objects.requireNonNull;

import dev.slotwise.inspect.detect.Claim;
import dev.slotwise.inspect.detect.Constants;
import dev.slotwise.inspect.detect.Guess;
import dev.slotwise.inspect.detect.Prose;
import dev.slotwise.inspect.detect.Samples;
import dev.slotwise.inspect.detect.SecondLook;
import dev.slotwise.inspect.detect.Selection;
import dev.slotwise.inspect.detect.Stretch;
import dev.slotwise.inspect.detect.Topic;
import dev.slotwise.inspect.detect.array.ArrayDetector;
import dev.slotwise.inspect.detect.array.Run;
import dev.slotwise.schema.Endian;
import dev.slotwise.schema.Span;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import java.util.stream.Stream;

/**
 * Runs the detectors over the gaps of one layout, and picks among their claims. Known values and
 * checksums are near certain, so they are placed first. Arrays come next, and single values share
 * what is left.
 */
final class Survey {
  /** Random bytes then give a slot about once in some thousands of runs. */
  static final double LEAST_BITS = 17;

  private static final int DEEPEST = 3;

  /** A known value or a checksum tells the byte order better than a dozen guesses do. */
  private static final int CERTAIN_VOTES = 50;

  /** An array, and the survey of its elements as records. */
  private record Elements(Run run, Survey survey) {}

  private final Samples samples;
  private final Rows rows;
  private final List<Guess> known;
  private final List<Guess> pinned;
  private final List<Elements> arrays = new ArrayList<>();
  private final List<Span> free;
  private final Map<Endian, List<Claim>> chosen = new EnumMap<>(Endian.class);

  /**
   * Surveys some gaps.
   *
   * @param samples those of the rows that are looked at, all different
   * @param depth how many arrays lie around the layout
   */
  Survey(Samples samples, Rows rows, List<Span> gaps, List<Guess> known, int depth) {
    this.samples = samples;
    this.rows = rows;
    this.known = known;
    this.pinned = new ArrayList<>(known);
    pinned.addAll(Seals.in(samples, without(gaps, spansOf(known))));
    if (depth < DEEPEST) {
      ArrayDetector detector = new ArrayDetector(samples);
      gaps.stream()
          .flatMap(gap -> detector.in(gap).stream())
          .flatMap(this::cutAroundPinned)
          .forEach(run -> arrays.add(new Elements(run, of(Rows.of(rows, run, false), depth + 1))));
    }
    this.free =
        without(
            gaps,
            Stream.concat(spansOf(pinned).stream(), arrays.stream().map(array -> array.run.span()))
                .toList());
    Stream.of(Endian.values()).forEach(order -> chosen.put(order, new ArrayList<>()));
    free.forEach(gap -> gap.without(Prose.in(samples, gap)).forEach(this::select));
  }

  /** Surveys whole records. */
  static Survey of(Rows records, int depth) {
    Samples samples = records.sample();
    return new Survey(samples, records, List.of(new Span(0, samples.size())), List.of(), depth);
  }

  /** Returns the byte order for which more slots of some surveys speak. */
  static Endian likelierOrder(List<Survey> surveys) {
    double lead =
        surveys.stream()
            .mapToDouble(
                survey ->
                    survey.votesFor(Endian.BIG_ENDIAN) - survey.votesFor(Endian.LITTLE_ENDIAN))
            .sum();
    return lead > 0 ? Endian.BIG_ENDIAN : Endian.LITTLE_ENDIAN;
  }

  /**
   * Small numbers read in the other order too, a few bytes off, so only aligned ones count in full.
   */
  private double votesFor(Endian order) {
    Optional<Endian> wanted = Optional.of(order);
    return CERTAIN_VOTES
            * pinned.stream().filter(guess -> guess.slot().order().equals(wanted)).count()
        + arrays.stream()
            .mapToDouble(array -> array.survey.votesFor(order) + array.survey.smallness(order))
            .sum()
        + requireNonNull(chosen.get(order)).stream()
            .filter(claim -> claim.order().equals(wanted))
            .mapToDouble(
                claim ->
                    Math.log(claim.weight() + 1)
                        * (claim.span().offset() % Math.min(claim.span().size(), Integer.BYTES) == 0
                            ? 1
                            : 0.5))
            .sum();
  }

  /**
   * Words that show no other pattern are still smaller in their own order. This counts their
   * leading zeros.
   */
  private double smallness(Endian order) {
    int size = samples.size();
    return size == Short.BYTES || size == Integer.BYTES
        ? LongStream.of(samples.column(0, size, order))
            .mapToInt(
                word ->
                    Long.numberOfLeadingZeros(
                        Math.abs(size == Short.BYTES ? (short) word : (int) word)))
            .average()
            .orElse(0)
        : 0;
  }

  /**
   * Returns the guesses for a layout of some order, in file order.
   *
   * @param mayHaveMagic whether the layout is that of a whole file, of which nothing is known
   */
  List<Guess> guesses(Endian order, boolean mayHaveMagic, Drafting drafting) {
    List<Guess> guesses = new ArrayList<>();
    requireNonNull(chosen.get(order)).forEach(claim -> guesses.add(claim.guess()));
    if (mayHaveMagic) {
      addMagic(guesses);
    }
    without(free, spansOf(guesses)).forEach(gap -> guesses.addAll(Constants.in(samples, gap)));
    List<Guess> left = new ArrayList<>(pinned);
    left.removeIf(
        guess ->
            guess.topic() == Topic.CHECKSUM && !Seals.holds(guess.slot(), order, samples, rows));
    for (Elements array : arrays) {
      List<Guess> fields = array.survey.guesses(order, false, drafting);
      guesses.add(drafting.array(array.run, fields, order));
      left.removeIf(guess -> guess.topic() == Topic.CHECKSUM && isAmong(guess, array.run, fields));
    }
    for (Guess guess : left) {
      boolean inArray =
          arrays.stream().anyMatch(array -> array.run.span().overlaps(guess.slot().span()));
      guesses.add(inArray ? guess.with(guess.slot().asOverlay()) : guess);
    }
    // A name that the user has given wins over the same one made from an offset.
    guesses.removeIf(
        guess ->
            guess.topic() != Topic.KNOWN
                && known.stream()
                    .anyMatch(named -> named.slot().name().equals(guess.slot().name())));
    guesses.sort(Comparator.comparingInt(guess -> guess.slot().span().offset()));
    return guesses;
  }

  private void select(Span gap) {
    Stretch stretch = new Stretch(samples, gap);
    Map<Endian, Selection> selections = new EnumMap<>(Endian.class);
    for (Endian order : Endian.values()) {
      selections.put(order, new Selection(order, stretch.otherOrder(), LEAST_BITS));
    }
    stretch.forEachClaim(
        (int) gap.end(), claim -> selections.values().forEach(selection -> selection.offer(claim)));
    SecondLook secondLook = new SecondLook(samples, LEAST_BITS);
    selections.forEach(
        (order, selection) ->
            requireNonNull(chosen.get(order)).addAll(secondLook.keep(selection.claims(), gap)));
  }

  /**
   * A value among plain numbers shows that they are not one array. One among records is just a
   * field of one.
   */
  private Stream<Run> cutAroundPinned(Run run) {
    return run.stride() > Long.BYTES
        ? Stream.of(run)
        : run.span().without(spansOf(pinned)).stream().map(run::within).filter(Run::isLongEnough);
  }

  /**
   * Magic takes the place of a constant text at the start, or else of bytes that nothing has
   * claimed.
   */
  private void addMagic(List<Guess> guesses) {
    List<Guess> others =
        guesses.stream()
            .filter(
                guess ->
                    guess.topic() != Topic.TEXT
                        || guess.slot().span().offset() > 0
                        || !IntStream.range(0, guess.slot().span().size())
                            .allMatch(samples::isConstant))
            .toList();
    without(free, spansOf(others)).stream()
        .filter(gap -> gap.offset() == 0)
        .findFirst()
        .flatMap(gap -> Constants.magic(samples, gap.size()))
        .ifPresent(
            magic -> {
              guesses.removeIf(guess -> guess.slot().span().overlaps(magic.slot().span()));
              guesses.add(magic);
            });
  }

  /** Returns whether a checksum is that of one record, and was found for all of them too. */
  private static boolean isAmong(Guess checksum, Run run, List<Guess> fields) {
    Span span = checksum.slot().span();
    Span inRecord = new Span((span.offset() - run.offset()) % run.stride(), span.size());
    return run.span().overlaps(span)
        && fields.stream()
            .anyMatch(
                field -> field.topic() == Topic.CHECKSUM && field.slot().span().overlaps(inRecord));
  }

  private static List<Span> spansOf(List<Guess> guesses) {
    return guesses.stream().map(guess -> guess.slot().span()).toList();
  }

  /** Takes gaps in file order. */
  private static List<Span> without(List<Span> gaps, List<Span> taken) {
    Span all = new Span(0, gaps.isEmpty() ? 0 : (int) gaps.get(gaps.size() - 1).end());
    return all.without(Stream.concat(all.without(gaps).stream(), taken.stream()).toList());
  }
}
