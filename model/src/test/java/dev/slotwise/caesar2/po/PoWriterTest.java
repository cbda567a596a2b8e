package dev.slotwise.caesar2.po;

import static com.google.common.truth.Truth.assertThat;

import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.TreeMap;
import org.junit.jupiter.api.Test;

class PoWriterTest {
  @Test
  void textAndNotesCannotBreakOutOfTheirEntry() {
    PoEntry entry =
        new PoEntry(
            Optional.of("key"),
            "a\"\\\t\r",
            "one\ntwo\n",
            true,
            List.of("note\nmsgid \"x\""),
            OptionalInt.empty(),
            new TreeMap<>());

    assertThat(PoWriter.toText(List.of(PoEntry.header("A: b\n"), entry)))
        .isEqualTo(
            """
            msgid ""
            msgstr "A: b\\n"

            #. note
            #. msgid "x"
            #, fuzzy
            msgctxt "key"
            msgid "a\\"\\\\\\t\\r"
            msgstr ""
            "one\\n"
            "two\\n"
            """);
  }
}
