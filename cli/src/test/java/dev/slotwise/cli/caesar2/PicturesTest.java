package dev.slotwise.cli.caesar2;

import static com.google.common.truth.Truth.assertThat;
import static com.google.common.truth.Truth.assertWithMessage;
import static dev.slotwise.cli.testing.Run.slotwise;

import dev.slotwise.caesar2.save.BattleSide;
import dev.slotwise.caesar2.save.GameStateWriter;
import dev.slotwise.caesar2.save.SampleSave;
import dev.slotwise.caesar2.save.SaveGameWriter;
import dev.slotwise.cli.caesar2.map.Grid;
import dev.slotwise.cli.caesar2.map.HeatMap;
import dev.slotwise.cli.caesar2.picture.Swatch;
import dev.slotwise.cli.testing.Run;
import dev.slotwise.schema.Slot;
import dev.slotwise.schema.json.SchemaReader;
import java.awt.Rectangle;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class PicturesTest {

  @TempDir Path folder;
  private final SaveGameWriter save = SampleSave.create();
  private final GameStateWriter state = save.state();

  /** With -Dgolden.update, it draws the picture anew. */
  @Test
  void manualsPictureIsCurrent() throws IOException {
    Path published = Path.of("../docs/images/sample-city.png");
    BufferedImage drawn = draw("map");
    if (Boolean.getBoolean("golden.update")) {
      Files.write(published, Files.readAllBytes(folder.resolve("out.png")));
    }
    BufferedImage expected = ImageIO.read(published.toFile());

    assertThat(drawn.getWidth()).isEqualTo(expected.getWidth());
    assertWithMessage("the pixels are equal; renew the picture with -Dgolden.update")
        .that(Arrays.equals(pixels(drawn), pixels(expected)))
        .isTrue();
  }

  @Test
  void everyCityKindHasTheColourOfItsLineInTheLegend() throws IOException {
    // First kind, last kind, and line of the legend. With no terrain bits, an unlisted kind is
    // land.
    int[][] ranges = {
      {0, 7, 11},
      {8, 29, 0},
      {30, 77, 1},
      {78, 119, 2},
      {120, 126, 3},
      {127, 129, 0},
      {162, 185, 5},
      {186, 187, 0},
      {188, 189, 6},
      {190, 190, 7},
      {191, 202, 6},
      {203, 226, 7},
      {227, 228, 8},
      {229, 240, 9},
      {241, 242, 0},
      {243, 245, 9},
      {246, 249, 0},
      {250, 250, 10},
      {251, 251, 9},
      {252, 255, 10}
    };
    for (int kind = 0; kind < 256; kind++) {
      state.cityMap(kind / 16, kind % 16).setBaseKindCode(kind);
    }
    Drawn map = new Drawn(draw("map"));

    for (int[] range : ranges) {
      for (int kind = range[0]; kind <= range[1]; kind++) {
        assertWithMessage("kind %s", kind)
            .that(map.cell(80, kind / 16, kind % 16))
            .isEqualTo(map.swatch(range[2]));
      }
    }
    assertThat(
            IntStream.rangeClosed(130, 161)
                .map(kind -> map.cell(80, kind / 16, kind % 16) & 0xFF)
                .boxed()
                .toList())
        .isInStrictOrder(Comparator.<Integer>reverseOrder());
  }

  @Test
  void unlistedKindsGoByTerrainAndOnlyRubbleAndHousingAreMarked() throws IOException {
    state.cityMap(0, 0).setBaseKindCode(128).setTerrain(0x30);
    state.cityMap(0, 1).setBaseKindCode(128).setTerrain(0x10);
    state.cityMap(0, 2).setBaseKindCode(128).setTerrain(0x01);
    state.cityMap(0, 3).setBaseKindCode(3).setEdgeBits(0x80);
    state.cityMap(0, 4).setBaseKindCode(140).setEdgeBits(0x80);
    state.cityMap(0, 5).setBaseKindCode(166).setEdgeBits(0x80);
    Drawn map = new Drawn(draw("map"));

    assertThat(IntStream.range(0, 6).map(x -> map.cell(80, 0, x)).toArray())
        .isEqualTo(IntStream.of(2, 1, 12, 13, 14, 5).map(map::swatch).toArray());
  }

  @Test
  void provinceShowsSeaCityCohortAndShipWhereTheyAre() throws IOException {
    Drawn map = new Drawn(draw("map", "--grid", "Province"));
    assertThat(
            List.of(
                map.cell(60, 59, 59),
                map.cell(60, 28, 30),
                map.cell(60, 24, 32),
                map.cell(60, 50, 48)))
        .containsExactly(map.swatch(6), map.swatch(11), map.swatch(16), map.swatch(17))
        .inOrder();
  }

  @Test
  void battleTellsTheSidesApart() throws IOException {
    state.figureList(1).setExists(true).setOwner(BattleSide.PLAYER);
    state.figureList(2).setExists(true).setOwner(BattleSide.ENEMY);
    state.battleMap(51, 1).setTerrainCode(40);
    state.battleMap(51, 2).setTerrainCode(99);
    state.battleMap(51, 3).setFigure(1);
    state.battleMap(51, 4).setFigure(2);
    state.battleMap(51, 5).setArrow(1);
    Drawn map = new Drawn(draw("map", "--grid", "battle"));

    for (int x = 0; x < 6; x++) {
      assertThat(map.cell(52, 51, x)).isEqualTo(map.swatch(x));
    }
  }

  @Test
  void heatMapOrdersSignedValuesAndCountsThem() throws IOException {
    state.cityMap().forEach(cell -> cell.setLandValue(0));
    state.cityMap(2, 70).setLandValue(-64);
    state.cityMap(70, 2).setLandValue(64);
    Drawn map = new Drawn(draw("map", "--field", "landValue"));

    assertThat(List.of(map.cell(80, 2, 70), map.cell(80, 0, 0), map.cell(80, 70, 2)))
        .containsExactly(map.swatch(0), map.swatch(1), map.swatch(2))
        .inOrder();
    assertThat(labels("landValue"))
        .containsExactly("-64: 1 cell", "0: 6398 cells", "64: 1 cell")
        .inOrder();
  }

  @Test
  void heatMapOfManyValuesHasRoundRanges() throws IOException {
    state.cityMap().forEach(cell -> cell.setLandValue(0));
    for (int x = 0; x < 20; x++) {
      state.cityMap(0, x).setLandValue(2 * x - 7);
    }
    assertThat(labels("landValue"))
        .containsExactly(
            "-7 to -6: 1 cell",
            "-5 to -1: 3 cells",
            "0 to 4: 6382 cells",
            "5 to 9: 3 cells",
            "10 to 14: 2 cells",
            "15 to 19: 3 cells",
            "20 to 24: 2 cells",
            "25 to 29: 3 cells",
            "30 to 31: 1 cell")
        .inOrder();
  }

  @ParameterizedTest
  @CsvSource({"CITY, CityCell, 6400", "PROVINCE, RegionCell, 3600", "BATTLE, BattleCell, 2704"})
  void everySlotOfNoiseHasAHeatMapThatCountsEveryCell(Grid grid, String layout, int cells)
      throws Exception {
    fillWithNoise();
    for (Slot slot :
        SchemaReader.ofClass(Class.forName("dev.slotwise.caesar2.save." + layout)).slots()) {
      List<Swatch> legend = HeatMap.of(state, grid, slot.name()).legend();
      assertThat(legend.size()).isAtMost(17);
      assertThat(legend.stream().map(Swatch::colour).toList()).containsNoDuplicates();
      assertThat(
              legend.stream()
                  .mapToInt(
                      swatch -> Integer.parseInt(swatch.label().replaceAll(".*: | cells?", "")))
                  .sum())
          .isEqualTo(cells);
    }
    assertThat(draw("map", "--grid", grid.name()).getWidth()).isGreaterThan(800);
  }

  @Test
  void mistypedFieldGetsTheNearestName() throws IOException {
    assertThat(run("map", "--field", "land_value").trouble()).endsWith("did you mean landValue?");
    assertThat(run("map", "--field", "").trouble()).contains("CityCell is not a single value");
    assertThat(folder.toFile().list()).asList().containsExactly("ROME.SAV");
  }

  @Test
  void chartPutsEachFigureAtItsYearAndHeight() throws IOException {
    state.setHistoryEntries(3).setHistoryEndPtr(3);
    for (int row = 0; row < 3; row++) {
      save.history().rows(row).setYear(row - 1).setPopulation(row == 1 ? 600 : 0);
    }
    BufferedImage chart = draw("history");

    Rectangle panel = new Drawn(chart).firstPanel();
    int bottom = panel.y + panel.height;
    int middle = panel.x + panel.width / 2;
    int line = chart.getRGB(middle, panel.y);

    assertThat(
            List.of(
                chart.getRGB(panel.x, bottom),
                chart.getRGB(panel.x + panel.width / 4, panel.y + panel.height / 2),
                chart.getRGB(panel.x + panel.width, bottom)))
        .containsExactly(line, line, line);
    assertThat(isBlue(line)).isTrue();
    assertThat(isBlue(chart.getRGB(middle, panel.y + panel.height / 2))).isFalse();
  }

  @ParameterizedTest
  @ValueSource(ints = {1, 200})
  void chartOfDamagedYearsStillShowsThem(int years) throws IOException {
    fillWithNoise();
    state.setHistoryEntries(years);
    assertThat(Arrays.stream(pixels(draw("history"))).anyMatch(PicturesTest::isBlue)).isTrue();
  }

  private void fillWithNoise() {
    byte[] noise = new byte[225_745];
    new Random(11).nextBytes(noise);
    save.asByteBuffer().put(0, noise);
  }

  private List<String> labels(String field) throws IOException {
    return HeatMap.of(state, Grid.CITY, field).legend().stream().map(Swatch::label).toList();
  }

  private Run run(String verb, String... options) throws IOException {
    save.writeTo(folder.resolve("ROME.SAV"));
    return slotwise(
        Stream.concat(
                Stream.of(
                    "caesar2",
                    verb,
                    folder.resolve("ROME.SAV").toString(),
                    "-o",
                    folder.resolve("out.png").toString()),
                Stream.of(options))
            .toArray());
  }

  private BufferedImage draw(String verb, String... options) throws IOException {
    run(verb, options).fine();
    return ImageIO.read(folder.resolve("out.png").toFile());
  }

  /** The population's line is the only thing in the chart that is clearly blue. */
  private static boolean isBlue(int colour) {
    return (colour & 0xFF) > (colour >> 16 & 0xFF) + 80;
  }

  private static int[] pixels(BufferedImage image) {
    return image.getRGB(
        0,
        0,
        image.getWidth(),
        image.getHeight(),
        new int[image.getWidth() * image.getHeight()],
        0,
        image.getWidth());
  }
}
