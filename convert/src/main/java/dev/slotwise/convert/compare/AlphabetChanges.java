package dev.slotwise.convert.compare;

import dev.slotwise.schema.CharTable;
import dev.slotwise.schema.text.Escapes;
import dev.slotwise.schema.text.Phrases;
import java.util.ArrayList;
import java.util.List;

/** What has changed in an alphabet. A new letter, like a new constant, only names the unknown. */
final class AlphabetChanges {
  private AlphabetChanges() {}

  static List<Difference> of(String subject, CharTable before, CharTable after) {
    List<Difference> differences = new ArrayList<>();
    if (!before.end().equals(after.end())) {
      String change = "its end was " + endOf(before) + ", and is " + endOf(after);
      differences.add(new Difference(true, subject, change));
    }
    for (int code = 0; code < CharTable.SIZE; code++) {
      char was = before.letters().charAt(code);
      char is = after.letters().charAt(code);
      if (was != is) {
        String change = "%s was %s, and is %s".formatted(Phrases.hex(code), shown(was), shown(is));
        differences.add(new Difference(was != CharTable.NONE, subject, change));
      }
    }
    return differences;
  }

  private static String endOf(CharTable table) {
    return table.end().isPresent() ? Phrases.hex(table.end().getAsInt()) : "none";
  }

  private static String shown(char letter) {
    return letter == CharTable.NONE ? "no letter" : Escapes.quoted(String.valueOf(letter));
  }
}
