package dev.slotwise.processor.parse;

import dev.slotwise.schema.CharTable;
import dev.slotwise.schema.rules.Annotation;
import dev.slotwise.schema.rules.ErrorCode;
import dev.slotwise.schema.rules.Site;
import dev.slotwise.schema.text.Phrases;
import java.util.HexFormat;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import javax.lang.model.element.TypeElement;

/**
 * Reads the {@code @Alphabet} of a type. A mistake is reported on that type and then passed over,
 * so the slots that use the alphabet add no errors.
 */
record AlphabetParser(Findings findings, TypeElement type) {
  private static final Pattern RUN = Pattern.compile("(?s)(\\p{XDigit}{2})=(.+)");
  private static final int NO_END = -1;

  CharTable parse() {
    AnnotationUse alphabet = AnnotationUse.find(type, Annotation.ALPHABET).orElseThrow();
    StringBuilder letters =
        new StringBuilder(String.valueOf(CharTable.NONE).repeat(CharTable.SIZE));
    alphabet.texts("value").forEach(run -> add(run, letters));
    int end = alphabet.has("end") ? alphabet.intValue("end") : NO_END;
    if (end < NO_END || end >= CharTable.SIZE) {
      report("the end " + end + " is no byte.", "Give one from 0 to 255.");
    }
    return new CharTable(
        letters.toString(),
        end == NO_END ? OptionalInt.empty() : OptionalInt.of(end & 0xFF),
        Optional.of(TypeNames.of(type)));
  }

  private void add(String text, StringBuilder letters) {
    String quoted = Phrases.quoted(text);
    Matcher run = RUN.matcher(text);
    if (!run.matches()) {
      report(
          quoted + " is no run of characters.",
          "Write the first byte as two hex digits, then = and the characters, as in 80=ABC.");
      return;
    }
    int first = HexFormat.fromHexDigits(run.group(1));
    int end = first + run.group(2).length();
    if (text.chars().anyMatch(c -> c == CharTable.NONE || Character.isSurrogate((char) c))) {
      report(quoted + " has U+FFFD or a character above U+FFFF.", "Use another in its place.");
    } else if (end > CharTable.SIZE) {
      report(quoted + " runs past the byte FF.", "Shorten it, or correct its first byte.");
    } else if (letters.substring(first, end).chars().anyMatch(c -> c != CharTable.NONE)) {
      report(quoted + " takes a byte that has a character already.", "Give each byte one.");
    } else {
      letters.replace(first, end, run.group(2));
    }
  }

  private void report(String fault, String remedy) {
    findings.report(
        ErrorCode.TEXT,
        Site.onType(TypeNames.of(type), Annotation.ALPHABET, 0),
        "In the alphabet " + TypeNames.of(type).localName() + ", " + fault,
        remedy);
  }
}
