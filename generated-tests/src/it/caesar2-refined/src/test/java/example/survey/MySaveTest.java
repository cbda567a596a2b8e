package example.survey;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.slotwise.caesar2.save.SampleSave;
import dev.slotwise.caesar2.save.SaveGame;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;

class MySaveTest {
  /** Byte 5 of the cell in row 12 and column 40, in a grid of 60 by 60 cells of 8 bytes. */
  private static final int EXPLORED = 178_395 + (12 * 60 + 40) * 8 + 5;

  @Test
  void theNewSlotChangesItsOwnByteOfTheWholeSave() {
    byte[] expected = SampleSave.create().toByteArray();
    expected[EXPLORED] = 0;
    MySaveWriter save = MySaveWriter.wrap(expected.clone());

    save.state().regionMap(12, 40).setExplored(true);

    expected[EXPLORED] = 1;
    assertArrayEquals(expected, save.toByteArray());
    assertTrue(MySaveReader.wrap(expected).state().regionMap().get(12 * 60 + 40).explored());
  }

  @Test
  void inheritedSlotsAndDefaultMethodsReadTheSave() {
    SaveGame save = MySaveReader.wrap(SampleSave.create().toByteArray());

    assertEquals(-214, save.state().year());
    assertEquals(36, save.historyByDate().size());
  }

  @Test
  void javadocAndIndexNamesComeAlongFromTheJar() throws IOException {
    String schema = Files.readString(Path.of("target/classes/example/survey/MySave.slotwise.json"));
    String reader =
        Files.readString(
            Path.of("target/generated-sources/annotations/example/survey/MyStateReader.java"));

    for (String doc :
        List.of(
            "Everything but the yearly figures.",
            "The province grid; x grows east and y south.",
            "A provincial wall.",
            "A guess at the byte that the model leaves unnamed.")) {
      assertTrue(schema.contains(doc), doc);
    }
    assertTrue(reader.contains("armyRoutes(int cohort)"));
  }
}
