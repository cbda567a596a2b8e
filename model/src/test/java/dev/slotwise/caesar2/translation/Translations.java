package dev.slotwise.caesar2.translation;

import static com.google.common.truth.Truth.assertThat;
import static dev.slotwise.caesar2.fixtures.Expect.assertSameBytes;
import static java.nio.charset.StandardCharsets.UTF_8;

import dev.slotwise.caesar2.fixtures.RawFile;
import dev.slotwise.caesar2.po.PoReader;
import dev.slotwise.caesar2.text.Corrected;
import dev.slotwise.caesar2.text.GameText;
import java.io.IOException;
import java.util.List;
import java.util.Optional;

/** The steps that these tests take again and again. */
final class Translations {
  private Translations() {}

  static GameText parse(RawFile plan) throws IOException {
    return GameText.parse(plan.bytes());
  }

  static String export(GameText file, GameText source) {
    return new PoExport(Corrected.not(file), Optional.of(source), Optional.empty()).toText();
  }

  static PoBuild build(String po, GameText base) throws IOException {
    return PoBuild.allowingIds(PoReader.parse(po.getBytes(UTF_8)), base, false);
  }

  /** Returns the text of a translated entry. */
  static String entry(String key, String translation) {
    return "msgctxt \"" + key + "\"\nmsgid \"Source\"\nmsgstr \"" + translation + "\"\n";
  }

  /** Exports a file with and without a source, and builds each over itself and over another. */
  static void assertComesBack(GameText file, GameText sameShape, GameText source)
      throws IOException {
    for (String po : List.of(PoExport.of(file).toText(), export(file, source))) {
      for (GameText base : List.of(file, sameShape)) {
        PoBuild build = build(po, base);
        assertSameBytes(build.file().toByteArray(), file.toByteArray());
        assertThat(build.notices()).isEmpty();
      }
    }
  }
}
