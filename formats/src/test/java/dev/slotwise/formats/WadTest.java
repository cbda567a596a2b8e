package dev.slotwise.formats;

import static com.google.common.truth.Truth.assertThat;

import dev.slotwise.formats.samples.Wads;
import dev.slotwise.formats.wad.Linedef;
import dev.slotwise.formats.wad.Lump;
import dev.slotwise.formats.wad.Wad;
import dev.slotwise.formats.wad.WadReader;
import dev.slotwise.formats.wad.WadWriter;
import dev.slotwise.inspect.Document;
import dev.slotwise.schema.json.SchemaReader;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class WadTest {
  @TempDir Path folder;

  @Test
  void directoryOfFreedoomAgreesWithDeutex() throws Exception {
    Wad wad = WadReader.read(Wads.freedoom());
    assertThat(wad.kind()).isEqualTo(Wad.Kind.IWAD);
    assertThat(wad.lumps().stream().map(lump -> lump.name() + " " + lump.length()).toList())
        .isEqualTo(
            Pattern.compile("(?m)^(\\S+) +(\\d+)\t")
                .matcher(Wads.deutex(folder, "-wadir", Wads.freedoom().toString()))
                .results()
                .map(line -> line.group(1) + " " + line.group(2))
                .toList());
    assertThat(Checked.of(Format.WAD, Wads.freedoom()).faults()).isEmpty();
  }

  @Test
  void levelHangsTogetherAndUsesTheTexturesThatDeutexFinds() throws Exception {
    Path patch = Wads.patch(folder);
    List<? extends Lump> level = WadReader.read(patch).lumps();
    assertThat(level.get(1).things().stream().filter(thing -> thing.type() == 1).count())
        .isEqualTo(1);
    for (Linedef line : level.get(2).linedefs()) {
      assertThat(Math.max(line.from(), line.to())).isLessThan(level.get(4).vertexes().size());
      assertThat(level.get(3).sidedefs().get(line.front()).sector())
          .isLessThan(level.get(8).sectors().size());
      assertThat(line.flags().contains(Linedef.Flag.TWO_SIDED)).isEqualTo(line.back() != 0xFFFF);
    }
    assertThat(
            Wads.deutex(folder, "-usedtex", patch.toString())
                .lines()
                .map(line -> line.split("\\s", 2)[0])
                .toList())
        .containsAtLeastElementsIn(
            level.get(3).sidedefs().stream()
                .flatMap(
                    side ->
                        Stream.of(side.upperTexture(), side.middleTexture(), side.lowerTexture()))
                .filter(name -> !name.equals("-"))
                .distinct()
                .toList());
  }

  @Test
  void thingThatWeMovedComesOutOfDeutexMoved() throws Exception {
    Path game = folder.resolve("edited.wad");
    WadWriter wad = WadWriter.read(Wads.freedoom());
    wad.lumps().get(1).things().get(157).setX(-96);
    wad.writeTo(game);
    Wads.deutex(folder, "-levels", "-xtract", game.toString());

    Document level =
        Document.read(SchemaReader.ofClass(Wad.class), folder.resolve("levels/e1m1.wad"));
    assertThat(level.value("kind").asConstant()).hasValue("PWAD");
    assertThat(level.value("lumps[1].things[157].x").asLong()).isEqualTo(-96);
  }
}
