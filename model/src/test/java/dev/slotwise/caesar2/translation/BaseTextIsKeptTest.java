package dev.slotwise.caesar2.translation;

import static com.google.common.truth.Truth.assertThat;
import static dev.slotwise.caesar2.fixtures.Expect.refusalOf;
import static dev.slotwise.caesar2.translation.Translations.entry;
import static dev.slotwise.caesar2.translation.Translations.export;
import static dev.slotwise.caesar2.translation.Translations.parse;
import static java.nio.charset.StandardCharsets.UTF_8;

import dev.slotwise.caesar2.fixtures.RawFile;
import dev.slotwise.caesar2.fixtures.Specimen;
import dev.slotwise.caesar2.po.PoReader;
import dev.slotwise.caesar2.text.Corrected;
import dev.slotwise.caesar2.text.GameText;
import java.io.IOException;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class BaseTextIsKeptTest {
  @Test
  void idOverOtherTextIsRefused() {
    String po = entry("0x1/0", "") + "#, fuzzy\n" + entry("0x1/1", "Neu") + entry("0x1/2", "");

    assertThat(refusalOf(() -> build(po, RawFile.text(2).with(1, "Datei", "Laden", "Source"))))
        .startsWith("0x1/0, 0x1/1: fuzzy or untranslated, so the msgid replaces other text");
  }

  @Test
  void untranslatedReferenceMayFollowItsPageButNotReplaceOtherText() throws IOException {
    String po = entry("help/1/0", "Neu") + entry("help/2/0", "").replace("Source", "@1");

    assertThat(build(po, RawFile.help(3).with(1, "Alt").alias(2, 1)).strings(2))
        .containsExactly("Neu");
    assertThat(refusalOf(() -> build(po, RawFile.help(3).with(1, "Alt").with(2, "Eigen"))))
        .startsWith("help/2/0: fuzzy or untranslated");
  }

  @ParameterizedTest
  @EnumSource
  void exportsBuildOverTheirOwnBaseCorrectedOrNotAndWithoutTheirNotesOnMarkup(Specimen specimen)
      throws IOException {
    GameText file = parse(specimen.file());
    String translation = export(file, parse(specimen.file().reworded()));
    Corrected fixed = Corrected.fully(file);

    assertThat(build(PoExport.of(file).toText(), specimen.file()).toByteArray())
        .isEqualTo(specimen.bytes());
    assertThat(build(translation.replaceAll("#\\. As in .*", ""), specimen.file()).toByteArray())
        .isEqualTo(specimen.bytes());
    GameText built =
        build(new PoExport(fixed, Optional.empty(), Optional.empty()).toText(), specimen.file());
    assertThat(built.strings(27)).isEqualTo(fixed.file().strings(27));
  }

  @Test
  void blankBodyOfATranslationReplacesTheSourcesBody() throws IOException {
    RawFile english = RawFile.help(2).with(1, "Ox", "Moo");
    String po = export(parse(RawFile.help(2).with(1, "Ochse", " ")), parse(english));

    assertThat(build(po, english).strings(1)).containsExactly("Ochse", " ").inOrder();
  }

  private static GameText build(String po, RawFile base) throws IOException {
    return PoBuild.of(PoReader.parse(po.getBytes(UTF_8)), parse(base), false).file();
  }
}
