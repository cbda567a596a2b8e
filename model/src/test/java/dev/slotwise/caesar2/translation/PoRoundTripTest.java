package dev.slotwise.caesar2.translation;

import static dev.slotwise.caesar2.translation.Translations.assertComesBack;
import static dev.slotwise.caesar2.translation.Translations.parse;

import dev.slotwise.caesar2.fixtures.RandomFiles;
import dev.slotwise.caesar2.fixtures.RawFile;
import dev.slotwise.caesar2.fixtures.Specimen;
import dev.slotwise.caesar2.text.GameText;
import java.io.IOException;
import java.util.Random;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.ShrinkingMode;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class PoRoundTripTest {
  @ParameterizedTest
  @EnumSource
  void fileComesBackIdenticalWhateverTheSource(Specimen specimen) throws IOException {
    GameText file = parse(specimen.file());
    GameText sameShape = parse(specimen.file().reworded());
    for (Specimen other : Specimen.values()) {
      GameText source = parse(other.file());
      if (source.kind() == file.kind()) {
        assertComesBack(file, sameShape, source);
      }
    }
  }

  @Property(seed = "1996", tries = 500, shrinking = ShrinkingMode.OFF)
  void anyFileComesBackIdentical(@ForAll long seed) throws IOException {
    Random random = new Random(seed);
    boolean help = random.nextBoolean();
    RawFile plan = help ? RandomFiles.help(random) : RandomFiles.text(random);
    RawFile source = help ? RandomFiles.help(random) : RandomFiles.text(random);

    assertComesBack(parse(plan), parse(plan.reworded()), parse(source));
  }

  @Test
  void helpWithoutAnyTextComesBack() throws IOException {
    GameText empty = parse(RawFile.help(2_000));

    assertComesBack(empty, empty, empty);
  }
}
