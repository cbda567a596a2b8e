package dev.slotwise.caesar2.translation;

import static com.google.common.truth.Truth.assertThat;
import static dev.slotwise.caesar2.translation.Translations.entry;
import static dev.slotwise.caesar2.translation.Translations.export;
import static dev.slotwise.caesar2.translation.Translations.parse;
import static java.nio.charset.StandardCharsets.UTF_8;

import dev.slotwise.caesar2.fixtures.Specimen;
import dev.slotwise.caesar2.text.Corrected;
import dev.slotwise.caesar2.text.GameText;
import java.io.IOException;
import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;

class PoReplacementTest {
  private static final String TEMPLATE = entry("0x1/0", "");

  @ParameterizedTest
  @EnumSource
  void sameExportLosesNothingAndNorDoesAnyOverATemplate(Specimen specimen) throws IOException {
    GameText file = parse(specimen.file());
    String template = PoExport.of(file).toText();
    String translation = export(file, parse(specimen.file().reworded()));
    String fixed = new PoExport(Corrected.fully(file), Optional.empty(), Optional.empty()).toText();

    for (String po : List.of(template, translation, fixed)) {
      assertThat(lossOf(po, po)).isEmpty();
      assertThat(lossOf(po.replace("\n", "\r\n"), po)).isEmpty();
      assertThat(lossOf(template, po)).isEmpty();
      assertThat(lossOf("", po)).isEmpty();
    }
  }

  @ParameterizedTest
  @ValueSource(strings = {"My notes", "# My notes\n", "\0\0\0", "msgid \"Open\"\nmsgstr \"\"\n"})
  void fileOfAnotherKindIsKept(String existing) {
    assertThat(lossOf(existing, TEMPLATE).orElseThrow())
        .startsWith("it is no PO file of the game's text");
  }

  @Test
  void poFileOfTheOtherTextFileIsKept() {
    for (String existing : List.of(entry("help/1/0", ""), TEMPLATE + entry("help/1/0", ""))) {
      assertThat(lossOf(existing, TEMPLATE))
          .hasValue("it holds the text of the game's other text file");
    }
  }

  @Test
  void liveFuzzyAndObsoleteTranslationsAreCounted() {
    String live = entry("0x1/0", "Datei");
    String fuzzy = "#, fuzzy\n" + entry("0x1/1", "Laden");
    String obsolete = "#~| msgid \"Older\"\n" + entry("0x1/2", "Alt").replace("msg", "#~ msg");

    assertThat(lossOf(live + fuzzy + obsolete, TEMPLATE))
        .hasValue("it holds 3 translations that the new file lacks, the first on line 1");
    assertThat(lossOf(live + obsolete, live))
        .hasValue("it holds 1 translation that the new file lacks, on line 5");
    assertThat(lossOf(live, entry("0x1/0", "Fichier") + entry("0x1/1", "Datei"))).isPresent();
    assertThat(lossOf(fuzzy, live + entry("0X01/1", "Laden"))).isEmpty();
  }

  private static Optional<String> lossOf(String existing, String replacement) {
    return PoReplacement.lossOf(existing.getBytes(UTF_8), replacement);
  }
}
