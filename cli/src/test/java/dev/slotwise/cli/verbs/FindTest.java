package dev.slotwise.cli.verbs;

import static com.google.common.truth.Truth.assertThat;
import static dev.slotwise.cli.testing.Run.slotwise;

import com.google.gson.JsonObject;
import com.google.gson.JsonParser;
import dev.slotwise.cli.testing.Run;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HexFormat;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** {@code find} tells where files hold their values, in the terms of their layout. */
class FindTest {
  private static final String SHOP =
      """
      import dev.slotwise.*;

      @Layout(size = 14, order = Endian.BIG_ENDIAN, partial = true)
      interface Shop {
        enum Sort { @Code(1) BAKER, @Code(2) SMITH }

        @Layout(size = 4, order = Endian.BIG_ENDIAN, partial = true)
        interface Shelf {
          @Slot(offset = 0, size = 2) @Unsigned int stock();
        }

        @Slot(offset = 0, size = 1) Sort sort();
        @Slot(offset = 1, size = 1) @Bits(0x80) boolean open();
        @Slot(offset = 2, size = 8) @Count(2) Shelf shelves(int index);
        @Slot(offset = 10, size = 4) byte[] rest();
      }
      """;

  @TempDir Path folder;

  private Path file(String name, String hex) throws IOException {
    return Files.write(folder.resolve(name), HexFormat.of().parseHex(hex.replace(" ", "")));
  }

  private Run inShops(String first, String second) throws IOException {
    Path a = file("a", "01 e3 1234ffff 000000fa ff2175ff");
    Path b = file("b", "02 d9 4321ffff 0000012c ff0587ff");
    Path layout = Files.writeString(folder.resolve("Shop.java"), SHOP);
    return slotwise("find", a + "=" + first, b + "=" + second, "-l", layout, "-n", 1);
  }

  @Test
  void namedPlaceIsToldByItsPath() throws IOException {
    assertThat(inShops("0x1234", "0x4321").fine())
        .isEqualTo("2 (0x2)  shelves[0].stock: unsigned integer\n");
    assertThat(inShops("baker", "SMITH").fine()).startsWith("0 (0x0)  sort: ");
  }

  @Test
  void unnamedPlaceGetsTheReadingThatItsRecordHasRoomFor() throws IOException {
    assertThat(inShops("250", "300").fine())
        .startsWith(
            """
            8 (0x8)  unsigned integer of 2 bytes, big-endian
                offset 2 of shelves[1], to paste into Shop.Shelf:
                @Slot(offset = 2, size = 2, order = Endian.BIG_ENDIAN) @Unsigned int unknown2();
            """);
  }

  @Test
  void spareBitsBesideABitFieldAreOffered() throws IOException {
    assertThat(inShops("99", "89").fine())
        .contains("@Slot(offset = 1, size = 1) @Bits(0x7F) int unknown1Bit0();");
  }

  @Test
  void placeInsideAnotherSlotGetsNoLineToPaste() throws IOException {
    assertThat(inShops("2175", "587").fine())
        .isEqualTo("11 (0xB)  BCD of 2 bytes, big-endian\n    starts at byte 1 of rest\n");
  }

  @Test
  void namedValueIsFoundAtAnotherOffsetInEachFile() throws IOException {
    Path layout =
        Files.writeString(
            folder.resolve("Note.java"),
            """
            import dev.slotwise.*;

            @Layout(size = 1, order = Endian.BIG_ENDIAN)
            interface Note {
              @Slot(offset = 0, size = 1) @Unsigned int length();
              @Part(size = "length") byte[] body();
              @Part(after = "body", size = "2") short fee();
            }
            """);

    Run run =
        slotwise(
            "find",
            file("a", "01 ff 1234") + "=4660",
            file("b", "02 ffff 0457") + "=1111",
            "-l",
            layout);

    assertThat(run.fine()).isEqualTo("2 (0x2)  fee: signed integer\n");
    assertThat(run.err()).contains("compared from the front, for the 4 bytes that all have");
    assertThat(run.err())
        .contains("Unnamed bytes are searched only where they lie at the same offset");
  }

  @Test
  void layoutMayStartAtAnotherOffsetInEachFile() throws IOException {
    Path layout =
        Files.writeString(
            folder.resolve("Tail.java"),
            "@dev.slotwise.Layout(size = 3, partial = true) interface Tail {}");

    Run run =
        slotwise(
            "find",
            file("a", "ffff ee1234") + "=0x1234",
            file("b", "ee4321") + "=0x4321",
            "-l",
            layout,
            "--at",
            -3);

    assertThat(run.fine()).startsWith("3 (0x3)  ");
    assertThat(run.out()).contains("@Slot(offset = 1, size = 2, order = Endian.BIG_ENDIAN)");
  }

  @Test
  void pastedLinesCompileAndReadTheTypedValues() throws IOException {
    Path data =
        file(
            "data",
            "ee 217599 3333c542 ee 303030303634343100 ee ff 91a4a3a3a8a450 ee 3b9aca00 5a6f898100ee 0062999a 9f2ba4ed");
    List<String> values =
        List.of(
            "217599",
            "98.6",
            "3361",
            "Reddie",
            "2001-09-09T01:46:40Z",
            "Zoëü",
            "98.600006103515625",
            "65369245");
    StringBuilder source = new StringBuilder();
    for (int i = 0; i < values.size(); i++) {
      String letters = "Letters" + i;
      String name = "found" + i;
      slotwise("find", data + "=" + values.get(i), "-n", 1)
          .fine()
          .lines()
          .filter(line -> line.startsWith("    @"))
          .map(line -> line.replaceAll("unknown\\w+", name).replace("Letters", letters))
          .forEach(source::append);
    }
    Path layout =
        Files.writeString(
            folder.resolve("Pasted.java"),
            "import dev.slotwise.*; import java.time.*; @Layout(size = %s, partial = true) interface Pasted {%s}"
                .formatted(Files.size(data), source));

    JsonObject read =
        JsonParser.parseString(slotwise("show", data, "-l", layout, "--json").fine())
            .getAsJsonObject();

    assertThat(
            IntStream.range(0, values.size())
                .mapToObj(i -> read.get("found" + i).getAsString())
                .toList())
        .isEqualTo(values);
  }

  @Test
  void jsonHasEveryReading() throws IOException {
    String out =
        slotwise("find", file("a", "fa000000") + "=250", file("b", "2c010000") + "=300", "--json")
            .fine();

    JsonObject place =
        JsonParser.parseString(out)
            .getAsJsonObject()
            .getAsJsonArray("places")
            .get(0)
            .getAsJsonObject();
    assertThat(place.get("kind").getAsString()).isEqualTo("unnamed");
    assertThat(
            place.getAsJsonArray("readings").asList().stream()
                .limit(2)
                .map(one -> one.getAsJsonObject().get("declaration").getAsString())
                .toList())
        .containsExactly(
            "@Slot(offset = 0, size = 4, order = Endian.LITTLE_ENDIAN) int unknown0();",
            "@Slot(offset = 0, size = 2, order = Endian.LITTLE_ENDIAN) @Unsigned int unknown0();")
        .inOrder();
  }

  @Test
  void valueThatIsNowhereEndsWithStatus1AndSaysWhereEachFileHasIt() throws IOException {
    Path a = file("a", "12345678 ffffffff");
    Run run = slotwise("find", a + "=0x12345678", file("b", "ffffffff 13572468") + "=0x13572468");

    assertThat(run.findings()).isEqualTo("No place holds the value in every file.\n");
    assertThat(run.err()).contains("Taken alone, " + a + " holds its value at offset 0");
    assertThat(slotwise("find", a + "=1,000").err()).contains("The values are taken as text");
  }

  @Test
  void manyPlacesAreCountedAndTheLimitShowsMore() throws IOException {
    String argument = file("a", "07ff".repeat(30)) + "=0xFF07";

    assertThat(slotwise("find", argument).fine())
        .endsWith("Showing 5 of 30 places; --limit shows more.\n");
    assertThat(slotwise("find", argument).err()).contains("add files in which it differs");
    assertThat(slotwise("find", argument, "--limit", 30).fine()).doesNotContain("Showing");
  }

  @Test
  void nameAndValueMayBothHoldAnEqualsSign() throws IOException {
    assertThat(slotwise("find", file("a=b", "ff 783d79 00") + "=x=y").fine())
        .startsWith("1 (0x1)  text of 4 bytes in US-ASCII");
  }

  @Test
  void badInputIsNamed() throws IOException {
    Path a = file("a", "00");

    assertThat(slotwise("find", a).trouble())
        .endsWith("is not a file and its value, such as a.sav=250");
    assertThat(slotwise("find", folder.resolve("none") + "=1").trouble())
        .endsWith("none: no such file");
    assertThat(slotwise("find", file("empty", "") + "=1").trouble()).contains("the file is empty");
    assertThat(slotwise("find", a + "=").trouble()).contains("every value is empty");
    assertThat(slotwise("find", a + "=1", a + "=2").trouble()).contains("given with two values");
    assertThat(slotwise("find", a + "=1", "-n", 0).trouble())
        .endsWith("--limit takes 1 to 1000, not 0");
  }
}
