package dev.slotwise.inspect.detect;

import dev.slotwise.schema.Encoding;
import dev.slotwise.schema.Endian;
import dev.slotwise.schema.Pad;
import dev.slotwise.schema.Primitive;
import dev.slotwise.schema.SlotBuilder;
import dev.slotwise.schema.Span;
import dev.slotwise.schema.ValueType.IntegerType;
import dev.slotwise.schema.ValueType.TextType;
import dev.slotwise.schema.text.Escapes;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** Finds text with its padding, and numbers that are spelt in digits. */
record TextDetector(Stretch stretch) implements Detector {
  static final int LONGEST = 300;

  private static final int SHORTEST_WORD = 3;
  private static final int EXAMPLES = 3;
  private static final int LONGEST_EXAMPLE = 24;
  private static final int MOST_DIGITS = 18;
  private static final int MANY_DIGITS = 100;

  /**
   * The last bytes of the padding may be the first of the next field, so so many ends are tried.
   */
  private static final int ENDS = 8;

  private static final double PADDING = 0.8;
  private static final double LISTED = 5;
  private static final int ODD = 2;
  private static final int WIDE = 4;
  private static final Pattern NUMBER = Pattern.compile(" *\\d*[\\x00 ]*");

  @Override
  public void claimAt(int offset, Consumer<Claim> claims) {
    if (mayStartAt(offset, 1)) {
      scan(offset, 1, Endian.LITTLE_ENDIAN, claims);
    }
    if (offset + 2 * SHORTEST_WORD <= stretch.end) {
      if (stretch.highest(offset + 1) == 0 && mayStartAt(offset, 2)) {
        scan(offset, 2, Endian.LITTLE_ENDIAN, claims);
      }
      if (stretch.highest(offset) == 0 && mayStartAt(offset + 1, 2)) {
        scan(offset, 2, Endian.BIG_ENDIAN, claims);
      }
    }
  }

  /** Text starts near the edge of what is printable, and not in the middle of a long word. */
  private boolean mayStartAt(int offset, int unit) {
    if (stretch.highest(offset) < ' ') {
      return false;
    }
    for (int back = 1; back <= Integer.BYTES; back++) {
      int before = offset - back * unit;
      if (before < stretch.span.offset()
          || stretch.highest(before) < ' '
          || stretch.highest(before) > '~') {
        return true;
      }
    }
    int before = offset - unit;
    if (stretch.highest(offset) == ' '
        || stretch.highest(before) == ' '
        || stretch.isConstant(offset) != stretch.isConstant(before)) {
      return stretch.highest(offset) > ' ';
    }
    for (int row = 0; row < stretch.samples.count() && stretch.lowest(before) < ' '; row++) {
      if (stretch.samples.at(row, before) < ' ' && stretch.samples.at(row, offset) >= ' ') {
        return true;
      }
    }
    return false;
  }

  private void scan(int offset, int unit, Endian order, Consumer<Claim> claims) {
    Spelling[] rows = new Spelling[stretch.samples.count()];
    Arrays.setAll(rows, row -> new Spelling());
    List<Span> spans = new ArrayList<>();
    List<Cost> costs = new ArrayList<>();
    Cost cost = new Cost(0, 0, (unit > 1 ? WIDE : 0) + (offset % 2 == 0 ? 0 : ODD));
    int at = offset;
    for (; at + unit <= stretch.end && at < offset + LONGEST; at += unit) {
      double sum = 0;
      int[] counts = new int[stretch.highest(at) + stretch.highest(at + unit - 1) + 1];
      for (int row = 0; row < rows.length && sum != Spelling.IMPOSSIBLE; row++) {
        long next = stretch.samples.read(row, at, unit, order);
        boolean isLetter = next < counts.length && (unit == 1 || next <= '~');
        sum += isLetter ? rows[row].next(next) : Spelling.IMPOSSIBLE;
        counts[isLetter ? (int) next : 0]++;
      }
      if (sum == Spelling.IMPOSSIBLE) {
        break;
      }
      cost = cost.plus(costOf(at, unit, sum / rows.length, counts));
      if (areWords(rows)) {
        spans.add(new Span(offset, at + unit - offset));
        costs.add(cost);
      }
    }
    boolean paddingGoesOn = at >= offset + LONGEST && isPadding(at - unit, unit);
    for (int i = 0; i < spans.size(); i++) {
      Span span = spans.get(i);
      int end = (int) span.end();
      // Where zeros go on and on, nothing tells how many belong to the text, so it takes just one.
      if (paddingGoesOn
          ? !isPadding(end - 2 * unit, unit)
          : end > at - ENDS || mayStartAt(end, unit)) {
        Cost whole = costs.get(i).plus(0, 0, end % 2 == 0 || end == at ? 0 : ODD);
        // Each end gets the same relief, or the padding would take the zeros of a number that
        // follows.
        // In UTF-16, each letter also spares a gap the run of one zero.
        claims.accept(
            stretch
                .claim(
                    span,
                    unit > 1 ? Optional.of(order) : Optional.empty(),
                    whole,
                    bits -> guess(span, unit, order, bits))
                .plus(
                    stretch.relief()
                        * (0.5 + (unit > 1 ? stretch.varying(offset, span.size()) : 0))));
      }
    }
  }

  /** Where the same few texts recur, their characters are cheaper as a list. */
  private Cost costOf(int offset, int unit, double spelt, int[] counts) {
    if (stretch.varying(offset, unit) == 0) {
      return new Cost(0, isPadding(offset, unit) ? PADDING * stretch.zero() : spelt, 0);
    }
    Cost choice = Cost.ofChoices(counts);
    Cost listed = choice.plus(0, LISTED * (choice.once() / 2 + 1), 0);
    Cost inFull = new Cost(spelt, 0, 0);
    return stretch.total(listed) < stretch.total(inFull) ? listed : inFull;
  }

  private boolean isPadding(int offset, int unit) {
    return stretch.highest(offset) == 0 && stretch.highest(offset + unit - 1) == 0;
  }

  /** Returns whether the texts that are not blank have some length. */
  private static boolean areWords(Spelling[] rows) {
    int surplus = 0;
    int longest = 0;
    for (Spelling row : rows) {
      if (!row.isWhole()) {
        return false;
      }
      surplus += row.letters() == 0 ? 0 : row.letters() - 2;
      longest = Math.max(longest, row.letters());
    }
    return surplus >= 0 && longest >= SHORTEST_WORD;
  }

  private Guess guess(Span span, int unit, Endian order, double bits) {
    boolean isAscii =
        IntStream.range(span.offset(), (int) span.end()).allMatch(at -> stretch.highest(at) <= '~');
    Charset charset =
        unit == 1
            ? isAscii ? StandardCharsets.US_ASCII : StandardCharsets.UTF_8
            : order == Endian.BIG_ENDIAN ? StandardCharsets.UTF_16BE : StandardCharsets.UTF_16LE;
    List<String> texts =
        stretch.samples.slices(span).stream()
            .map(bytes -> charset.decode(bytes).toString())
            .distinct()
            .toList();
    if (unit == 1
        && texts.size() > 1
        && span.size() <= MOST_DIGITS
        && texts.stream().allMatch(NUMBER.asMatchPredicate())) {
      // Octal is padded with zeros, and decimal seldom is, or goes so long without an 8 or a 9.
      boolean isOctal =
          texts.stream().noneMatch(text -> text.contains("8") || text.contains("9"))
              && (texts.size() * span.size() >= MANY_DIGITS
                  || texts.stream().anyMatch(text -> text.matches("(?s)0\\d.*")));
      SlotBuilder slot =
          Guess.slot(
                  Topic.INTEGER,
                  span,
                  new IntegerType(span.size() <= 9 ? Primitive.INT : Primitive.LONG))
              .encoding(isOctal ? Encoding.OCTAL_TEXT : Encoding.DECIMAL_TEXT);
      return Guess.of(
          Topic.INTEGER,
          slot,
          bits,
          (isOctal ? "octal" : "decimal") + " digits, such as " + examples(texts) + ".");
    }
    boolean hasSpaces =
        texts.stream().anyMatch(text -> text.endsWith(" "))
            && texts.stream().noneMatch(text -> text.endsWith("\0"));
    SlotBuilder slot =
        Guess.slot(Topic.TEXT, span, new TextType(charset.name(), hasSpaces ? Pad.SPACE : Pad.NUL));
    return Guess.of(
        Topic.TEXT,
        slot,
        bits,
        (texts.size() > 1 ? "text, such as " : "the text ") + examples(texts) + ".");
  }

  private static String examples(List<String> texts) {
    return texts.stream()
        .map(text -> text.replace('\0', ' ').strip())
        .filter(text -> !text.isEmpty())
        .distinct()
        .limit(EXAMPLES)
        .map(
            text ->
                text.length() > LONGEST_EXAMPLE
                    ? Escapes.quoted(text.substring(0, LONGEST_EXAMPLE)) + "..."
                    : Escapes.quoted(text))
        .collect(Collectors.joining(", "));
  }
}
