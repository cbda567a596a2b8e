package dev.slotwise.caesar2.text;

import static dev.slotwise.caesar2.fixtures.Expect.assertSameBytes;

import dev.slotwise.caesar2.fixtures.RawFile;
import dev.slotwise.caesar2.fixtures.Specimen;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class RoundTripTest {
  @ParameterizedTest
  @EnumSource
  void fileComesBackIdenticalFromDiskAndFromAnEditor(Specimen specimen, @TempDir Path folder)
      throws IOException {
    GameText file = GameText.read(Files.write(folder.resolve("IN.ENG"), specimen.bytes()));

    file.writeTo(folder.resolve("OUT.ENG"));

    assertSameBytes(Files.readAllBytes(folder.resolve("OUT.ENG")), specimen.bytes());
    assertSameBytes(file.edit().finish().toByteArray(), specimen.bytes());
  }

  @ParameterizedTest
  @EnumSource
  void rewordingEveryStringMovesOffsetsAndNothingElse(Specimen specimen) throws IOException {
    RawFile wanted = specimen.file().reworded();
    Editor<? extends GameText> editor = GameText.parse(specimen.bytes()).edit();

    wanted.blocks().forEach(block -> editor.setAll(block, wanted.strings(block)));

    assertSameBytes(editor.finish().toByteArray(), wanted.bytes());
  }

  @Test
  void fileSharesNoArrayWithItsCaller() throws IOException {
    byte[] bytes = Specimen.UNTIDY_TEXT.bytes();
    GameText file = GameText.parse(bytes);

    Arrays.fill(bytes, (byte) 0);
    Arrays.fill(file.toByteArray(), (byte) 0);

    assertSameBytes(file.toByteArray(), Specimen.UNTIDY_TEXT.bytes());
  }
}
