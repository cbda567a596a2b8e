package dev.slotwise.cli.known;

import java.text.Normalizer;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** The two ways in which spreadsheets write numbers: 1,234.5 and 1.234,5. */
enum DecimalMark {
  POINT('.', ','),
  COMMA(',', '.');

  /** Spaces and apostrophes group thousands whatever the mark is. */
  private static final String OTHER_GROUPERS = " '\u2019";

  private final char mark;
  private final String grouper;
  private final Pattern form;

  DecimalMark(char mark, char grouper) {
    this.mark = mark;
    this.grouper = "[" + grouper + OTHER_GROUPERS + "]";
    this.form =
        Pattern.compile(
            "[-+\u2212]?(?:[1-9]\\d{0,2}(?:%s\\d{3}){1,9}|\\d+)(?:[%s]\\d+)?(?:[eE][-+]?\\d+)?"
                .formatted(this.grouper, mark));
  }

  /** Returns a cell as a plain number, such as 1234.5, if it is one with this mark. */
  Optional<String> read(String cell) {
    // This turns narrow spaces and wide digits into the usual ones.
    String plain = Normalizer.normalize(cell, Normalizer.Form.NFKC);
    return form.matcher(plain).matches()
        ? Optional.of(plain.replaceAll(grouper, "").replace(mark, '.').replace('\u2212', '-'))
        : Optional.empty();
  }

  /** Returns the numbers that a cell can be: two for 1,000, and none for a text. */
  static List<String> readingsOf(String cell) {
    return Stream.of(values()).flatMap(mark -> mark.read(cell).stream()).distinct().toList();
  }

  /** Returns the marks that some cells show, by being numbers with no other. */
  static Set<DecimalMark> shownBy(Stream<String> cells) {
    return cells
        .map(cell -> Stream.of(values()).filter(mark -> mark.read(cell).isPresent()).toList())
        .filter(marks -> marks.size() == 1)
        .map(marks -> marks.get(0))
        .collect(Collectors.toSet());
  }
}
