package dev.slotwise.cli.verbs;

import static com.google.common.truth.Truth.assertThat;
import static dev.slotwise.cli.verbs.Crates.PLAIN;
import static dev.slotwise.cli.verbs.Crates.REORDERED;

import com.google.gson.JsonParser;
import dev.slotwise.cli.testing.Run;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HexFormat;
import java.util.List;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class PartsInVerbsTest {
  @TempDir static Path folder;
  private static Crates crates;

  @BeforeAll
  static void compile() throws IOException {
    crates = Crates.in(folder);
  }

  @Test
  void showFollowsPartsAndLeavesOutAbsentOnes() throws IOException {
    String shown = crates.run("show", crates.file(PLAIN)).fine();

    assertThat(shown).containsMatch("4  41 62 00 +title = \"Ab\"");
    assertThat(shown).containsMatch("9  03 +items\\[0].points\\[1].x = 3");
    assertThat(shown).contains("items[1].text = \"hi\"");
    assertThat(shown).contains("items[1].sum = 209  [checksum: right]");
    assertThat(shown).doesNotContain("items[0].text");
    assertThat(crates.run("show", crates.file(PLAIN), "--all").fine())
        .contains("items[0].text (it is there only when kind == TEXT)");
  }

  @Test
  void tableHasAColumnForEachPartThatIsASingleValue() throws IOException {
    assertThat(crates.run("show", crates.file(PLAIN), "items[*]", "--csv").fine().lines().toList())
        .containsExactly(
            "path,start,length,kind,next,sum,text",
            "items[0],7,4,POINTS,0,10,",
            "items[1],11,2,TEXT,0,209,hi")
        .inOrder();
  }

  @Test
  void jsonHasNullForAbsentParts() throws IOException {
    assertThat(
            JsonParser.parseString(
                crates.run("show", crates.file(PLAIN), "items[1]", "--json").fine()))
        .isEqualTo(
            JsonParser.parseString(
                "{start: 11, length: 2, kind: TEXT, next: 0, sum: 209, data: '6869', more: null, points: null, text: hi}"));
  }

  @Test
  void wrongPathIsToldEvenWhereTheFirstElementLacksThePart() throws IOException {
    Path file = crates.file(PLAIN);

    assertThat(crates.run("show", file, "items[*].more.knd").trouble())
        .contains("did you mean items[0].more.kind?");
    assertThat(crates.run("show", file, "items[2]").trouble())
        .endsWith("items has indexes 0 to 1, not [2]");
    assertThat(crates.run("show", file, "items[1].points[0]").trouble())
        .contains("only when kind == POINTS");
  }

  @Test
  void cutOffFileShowsWhatLiesBeforeTheDamage() throws IOException {
    Path cut = crates.file(PLAIN.substring(0, PLAIN.length() - 2));

    for (String form : List.of("--all", "--table", "--csv", "--json")) {
      Run run = crates.run("show", cut, "items", form);
      assertThat(run.findings()).contains("POINTS");
      assertThat(run.err())
          .isEqualTo(
              "slotwise: items[1].sum takes 1 byte at offset 22, but the file has only 0 left\n");
    }
    assertThat(crates.run("set", cut, "items[*].next=0").trouble())
        .contains("items[1].sum takes 1 byte");
  }

  @Test
  void headOfACutOffElementIsStillShownAndSet() throws IOException {
    Path cut = crates.file(PLAIN.substring(0, PLAIN.length() - 2));

    assertThat(crates.run("show", cut).findings()).contains("items[1].kind = TEXT");
    assertThat(crates.run("show", cut, "items[1].text").fine()).contains("\"hi\"");
    assertThat(crates.run("where", cut, 19).fine()).startsWith("items[1].length");
    assertThat(crates.run("check", cut).findings())
        .isEqualTo(
            "error: items[1].sum: it takes 1 byte at offset 22, but the file has only 0 left\n1 error, 0 notes\n");
    assertThat(crates.run("set", cut, "items[1].length=1").fine())
        .isEqualTo("items[1].length: 2 -> 1\n");
  }

  @Test
  void setWritesOnlyTheValueAndItsChecksum() throws IOException {
    Path file = crates.file(PLAIN);

    assertThat(crates.run("set", file, "items[0].points[1].x=-96", "title=Cd").fine())
        .contains("items[0].sum: 10 -> 167  (checksum updated)");
    assertThat(hexOf(file))
        .isEqualTo("4352020d" + "436400" + "0102a004" + "6869" + "07045000a7" + "0b025400d1");
  }

  @Test
  void setMovesNothing() throws IOException {
    Path file = crates.file(PLAIN);

    assertThat(crates.run("set", file, "title=A").trouble())
        .contains("a text of just 2 bytes, and not of 1");
    assertThat(crates.run("set", file, "title=Abc").trouble())
        .contains("a text of just 2 bytes, and not of 3");
    assertThat(crates.run("set", file, "items[1].length=200").err())
        .contains("takes 200 bytes at offset 11");
    assertThat(hexOf(file)).isEqualTo(PLAIN);
  }

  @Test
  void setUpdatesAChecksumWhoseBytesAreOthersAfterTheEdit() throws IOException {
    assertThat(crates.run("set", crates.file(PLAIN), "items[1].length=1").fine())
        .contains("items[1].sum: 209 -> 104");
  }

  @Test
  void setNeverWritesAChecksumOverBytesThatWereSomethingElse() throws IOException {
    Path file = crates.file(PLAIN + "07045000" + "ee");

    assertThat(crates.run("set", file, "itemCount=3").trouble())
        .contains("items[2].sum = 238: wrong checksum");
    crates.run("set", file, "itemCount=3", "--force").fine();
    assertThat(hexOf(file)).endsWith("ee");
  }

  @Test
  void whereNamesEveryReadingOfAByte() throws IOException {
    Path file = crates.file(PLAIN + "ff");

    assertThat(crates.run("where", file, 9).fine().lines().toList())
        .containsExactly(
            "items[0].data  byte 2 of 7..10, raw bytes",
            "items[0].points[1].x  at 9, signed integer, overlay");
    assertThat(crates.run("where", file, 23).fine()).isEqualTo("Nothing describes offset 23.\n");
    assertThat(crates.run("where", file, 24).trouble()).contains("past the end");
    assertThat(crates.run("where", 2).fine()).startsWith("itemCount");
    assertThat(crates.run("where", 9).trouble()).contains("give FILE before OFFSET");
  }

  @Test
  void diffComparesPartsByPathWhereverTheyLie() throws IOException {
    assertThat(
            crates
                .run("diff", crates.file(PLAIN), crates.patched(REORDERED, 21, "09"))
                .findings()
                .lines()
                .toList())
        .containsExactly(
            "3  directory: 13 -> 7",
            "13  items[0].start: 7 -> 19",
            "7  items[0].data: 01 02 03 04 -> 01 02 09 04",
            "9  items[0].points[1].x: 3 -> 9",
            "18  items[1].start: 11 -> 17");
  }

  @Test
  void diffTellsOfOtherLengthsOtherPartsAndUnnamedBytes() throws IOException {
    Path plain = crates.file(PLAIN);

    assertThat(crates.run("diff", plain, crates.patched(PLAIN, 2, "01"), "items[*]").findings())
        .isEqualTo("13  items: 2 elements -> 1 element\n");
    assertThat(crates.run("diff", plain, crates.patched(PLAIN, 20, "50")).findings())
        .contains("items[1].text: \"hi\" -> absent");
    assertThat(crates.run("diff", plain, crates.patched(PLAIN, 10, "05")).findings())
        .contains("to paste into Crate.Point");
    Run trailing = crates.run("diff", crates.file(PLAIN + "01"), crates.file(PLAIN + "02"));
    assertThat(trailing.findings()).isEmpty();
    assertThat(trailing.err())
        .contains("differ in bytes that nothing describes, first at offset 23");
    assertThat(crates.run("diff", plain, crates.file(PLAIN)).fine()).isEmpty();
  }

  @Test
  void checkAccountsForEveryByte() throws IOException {
    assertThat(crates.run("check", crates.file(PLAIN)).fine()).isEqualTo("0 errors, 0 notes\n");
    assertThat(crates.run("check", crates.patched(PLAIN, 18, "0902540007")).fine().lines().toList())
        .containsExactly(
            "note: items[1].data: another part owns 2 bytes of it too, from offset 9",
            "note: nothing describes 2 of 23 bytes (8.7%): 11..12",
            "0 errors, 2 notes")
        .inOrder();
  }

  @Test
  void checkNamesThePartAndTheNumbers() throws IOException {
    assertThat(crates.run("check", crates.patched(PLAIN, 3, "f0")).findings())
        .contains("error: items: it starts at 240, outside the file, which has 23 bytes");
    assertThat(crates.run("check", crates.patched(PLAIN, 2, "f0")).findings())
        .contains("error: items: it has count = 240, in a file of 23 bytes");
    assertThat(crates.run("check", crates.patched(PLAIN, 14, "03")).findings())
        .contains(
            "error: items[0].points[1]: it takes 2 bytes at offset 9, but its room has only 1 left");
  }

  @Test
  void circleIsAnErrorAndIsShownOnce() throws IOException {
    Path file = crates.patched(PLAIN, 16, "120a0b02540d");

    assertThat(crates.run("check", file).findings())
        .contains("error: items[0].more.more: it leads in a circle, back to offset 13");
    assertThat(crates.run("show", file, "--all").fine())
        .contains("items[0].more.more (shown above)");
    assertThat(crates.run("show", file, "--json").fine()).contains("{\"@seen\": 13}");
    assertThat(crates.run("diff", file, file).fine()).isEmpty();
    assertThat(crates.run("where", file, 11).fine()).contains("items[0].more.text");
  }

  @Test
  void countReadsRecordsThatHaveATail() throws IOException {
    Path file = crates.file("4352000041620043520000" + "5a00");

    assertThat(crates.run("show", file, "--count", "all", "--csv").fine().lines().toList())
        .containsExactly("path,itemCount,directory,title", "[0],0,0,Ab", "[1],0,0,Z");
  }

  @Test
  void fileThatIsNotRecognisedIsOneGap() throws IOException {
    Run run = Run.slotwise("diff", crates.file("00fa0000"), crates.file("00fb0000"));

    assertThat(run.findings()).contains("1  (gap): fa -> fb");
    assertThat(run.err()).contains("is read as one gap");
  }

  private static String hexOf(Path file) throws IOException {
    return HexFormat.of().formatHex(Files.readAllBytes(file));
  }
}
