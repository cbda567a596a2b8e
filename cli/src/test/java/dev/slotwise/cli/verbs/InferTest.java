package dev.slotwise.cli.verbs;

import static com.google.common.truth.Truth.assertThat;
import static dev.slotwise.cli.testing.Run.slotwise;

import com.google.gson.JsonArray;
import com.google.gson.JsonElement;
import com.google.gson.JsonParser;
import dev.slotwise.cli.testing.Run;
import java.io.IOException;
import java.io.RandomAccessFile;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.stream.Stream;
import java.util.zip.CRC32;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class InferTest {
  private static final List<String> NAMES =
      List.of("*/ class X {", "a\\u002a/ b", "<b>@deprecated", "Livia Drusilla", "Marcus & Titus");

  @TempDir Path folder;
  private final List<Object> saves = new ArrayList<>();

  /** Magic, gold, a name, 20 units of 8 bytes, and a sum of it all. */
  @BeforeEach
  void writeSaves() throws IOException {
    Random random = new Random(1);
    for (int i = 0; i < 10; i++) {
      ByteBuffer save = ByteBuffer.allocate(188).order(ByteOrder.LITTLE_ENDIAN);
      save.put("HERO".getBytes(StandardCharsets.US_ASCII))
          .putInt(goldOf(i))
          .put(Arrays.copyOf(NAMES.get(i % 5).getBytes(StandardCharsets.US_ASCII), 16));
      for (int unit = 0; unit < 20; unit++) {
        save.putInt(1 + random.nextInt(50_000))
            .putShort((short) (1 + random.nextInt(3)))
            .putShort((short) (1 + random.nextInt(900)));
      }
      CRC32 crc = new CRC32();
      crc.update(save.array(), 0, 184);
      saves.add(Files.write(folder.resolve(i + ".sav"), save.putInt((int) crc.getValue()).array()));
    }
  }

  private static int goldOf(int save) {
    return 250 + 7_919 * save * save;
  }

  private Run infer(Object... options) {
    return slotwise(
        Stream.of(List.of("infer"), saves, List.of(options)).flatMap(List::stream).toArray());
  }

  @Test
  void draftCompilesOpensTheSamplesAndKeepsItsChecksumRight() throws IOException {
    Path known =
        Files.writeString(
            folder.resolve("known.csv"),
            "\uFEFFFile;Gold coins\r\n0.sav;250\r\n;\r\n1.sav;\"8169\"\r\n3.sav;71521\r\n");
    Path draft = folder.resolve("Hero.java");

    Run run = infer("--known", known, "-o", draft);

    assertThat(run.fine()).isEmpty();
    assertThat(run.err()).contains("Wrote " + draft);
    assertThat(slotwise("show", saves.get(9), "-l", draft).fine())
        .containsMatch("goldCoins = " + goldOf(9) + "\\n.*text8 = \"Marcus & Titus\"");
    slotwise("set", saves.get(2), "goldCoins=1", "records24[19].code4=7", "-l", draft).fine();
    ByteBuffer edited =
        ByteBuffer.wrap(Files.readAllBytes((Path) saves.get(2))).order(ByteOrder.LITTLE_ENDIAN);
    CRC32 crc = new CRC32();
    crc.update(edited.array(), 0, 184);
    assertThat(List.of(edited.getInt(4), (int) edited.getShort(180), edited.getInt(184)))
        .containsExactly(1, 7, (int) crc.getValue())
        .inOrder();
    assertThat(slotwise("where", 8, "-l", draft).fine())
        .contains(
            "A guess: text, such as \"*/ class X {\", \"a\\\\u002a/ b\", \"<b>@deprecated\".");
  }

  @Test
  void jsonGivesEachClaimWithItsEvidence() {
    JsonArray claims =
        JsonParser.parseString(infer("--json").fine()).getAsJsonObject().getAsJsonArray("claims");

    assertThat(
            claims.asList().stream()
                .map(JsonElement::getAsJsonObject)
                .map(
                    claim ->
                        claim.get("path").getAsString()
                            + " "
                            + claim.get("kind").getAsString()
                            + " "
                            + claim.get("offset")
                            + " "
                            + claim.get("size")))
        .containsExactly(
            "magic0 magic 0 4",
            "integer4 integer 4 4",
            "text8 text 8 16",
            "records24 array 24 160",
            "records24[0].integer0 integer 24 4",
            "records24[0].code4 code 28 2",
            "records24[0].integer6 integer 30 2",
            "checksum184 checksum 184 4")
        .inOrder();
    assertThat(claims.get(1).getAsJsonObject().get("evidence").getAsString())
        .isEqualTo("a number from 250 to " + goldOf(9) + ".");
  }

  @Test
  void refinementKeepsWhatIsNamedAndFillsTheGapsOfRecordsToo() throws IOException {
    Path layout =
        Files.writeString(
            Files.createDirectories(folder.resolve("game")).resolve("Hero.java"),
            """
            package game;
            import dev.slotwise.*;
            @Layout(size = 188, order = Endian.LITTLE_ENDIAN, partial = true) interface Hero {
              @Layout(size = 8, order = Endian.LITTLE_ENDIAN) @Gap(offset = 4, size = 4)
              interface Unit { @Slot(offset = 0, size = 4) int id(); }
              @Slot(offset = 4, size = 2) short lowGold();
              @Slot(offset = 24, size = 160) @Count(20) Unit units(int i);
            }
            """);
    Path known =
        Files.writeString(
            folder.resolve("known.csv"), "file,coins\n0.sav,250\n1.sav,8169\n2.sav,31926\n");
    Path draft = layout.resolveSibling("MoreHero.java");

    Run run = infer("-l", layout, "--known", known, "-o", draft);

    run.fine();
    assertThat(run.err()).contains("coins gets no slot, since it has a name already: lowGold.");
    assertThat(
            slotwise("compare", layout, draft)
                .findings()
                .lines()
                .filter(line -> line.startsWith("breaking")))
        .containsExactly(
            "breaking    MoreHero.checksum184: brings in a checksum, so writeTo refuses an edit that is not sealed");
    assertThat(slotwise("show", saves.get(0), "units[3]", "-l", draft).fine())
        .containsMatch("(?s)units\\[3].id.*units\\[3].code4.*units\\[3].integer6");
    assertThat(Files.readString(draft)).contains("@Checksum(\"crc32(0, 0xB8)\")");
  }

  @Test
  void recordsInARowAndBuiltInLayoutsAreRefined() throws IOException {
    Path unit =
        Files.writeString(
            folder.resolve("Unit.java"),
            "@dev.slotwise.Layout(size = 8, partial = true) interface Unit {}");
    Path save = folder.resolve("ROME.SAV");
    slotwise("caesar2", "sample", "-o", save).fine();

    infer("-l", unit, "--at", 24, "--count", 20, "-o", folder.resolve("MyUnit.java")).fine();
    slotwise("infer", save, "-l", "caesar2-save", "-o", folder.resolve("MySave.java")).fine();

    assertThat(
            slotwise(
                    "show",
                    saves.get(0),
                    "-l",
                    folder.resolve("MyUnit.java"),
                    "--at",
                    24,
                    "--count",
                    20,
                    "--csv")
                .fine())
        .containsMatch("^.*integer0,.*code4,.*integer6\\r?\\n");
    assertThat(slotwise("show", save, "state.denarii", "-l", folder.resolve("MySave.java")).fine())
        .contains("10129");
  }

  @Test
  void sourceIsNeverReplacedUnasked() throws IOException {
    Path draft = folder.resolve("Hero.java");
    infer("-o", draft).fine();
    String mine = Files.readString(draft) + "// months of work\n";
    Files.writeString(draft, mine);

    assertThat(infer("-o", draft).trouble()).contains("exists, and is not replaced");
    assertThat(infer("-l", draft, "-o", draft).trouble()).contains("would replace the input");
    assertThat(infer("-l", draft, "-o", draft, "--force").trouble()).contains("cannot do without");
    Path more = folder.resolve("More.java");
    infer("-l", draft, "-o", more).fine();
    assertThat(infer("-l", more, "-o", draft, "--force").trouble()).contains("cannot do without");
    Path elsewhere = Files.createDirectory(folder.resolve("elsewhere"));
    assertThat(infer("-l", draft, "-o", elsewhere.resolve("Hero.java")).trouble())
        .contains("as is a layout that it refines");
    assertThat(infer("-l", draft, "-o", elsewhere.resolve("Far.java")).err())
        .contains("Put it beside the source");
    assertThat(infer("-l", draft, "--package", "x.y").trouble()).contains("Hero has no package");
    assertThat(Files.readString(draft)).isEqualTo(mine);
    infer("-o", draft, "--force").fine();
    assertThat(Files.readString(draft)).doesNotContain("months");
  }

  @Test
  void samplesOfTheOtherByteOrderAreLeftOutWithARemark() throws IOException {
    Path layout =
        Files.writeString(
            folder.resolve("Either.java"),
            """
            import dev.slotwise.*;
            @Layout(size = 8, bigEndianWhen = "mark == 77", partial = true) interface Either {
              @Slot(offset = 0, size = 1) byte mark();
            }
            """);
    Files.write((Path) saves.get(9), new byte[] {77, 0, 0, 0, 0, 0, 0, 1});

    Run run = infer("-l", layout, "--at", 0);

    assertThat(run.fine()).contains("a number from 250 to " + goldOf(8));
    assertThat(run.err()).contains("1 of the 10 samples have another byte order");
  }

  @Test
  void badInputNamesItsCause() throws IOException {
    Path empty = Files.createFile(folder.resolve("empty.sav"));
    Path huge = folder.resolve("huge.img");
    try (RandomAccessFile file = new RandomAccessFile(huge.toFile(), "rw")) {
      file.setLength(8L << 30);
    }

    assertThat(infer(empty).trouble()).contains(empty + ": the file is empty");
    assertThat(slotwise("infer", huge).trouble()).contains("the limit for a draft is 16 MiB");
    assertThat(infer("-o", folder.resolve("my-save.java")).trouble()).contains("such as Save.java");
    assertThat(infer("--package", "my.class").trouble()).contains("no name of a package");
    assertThat(infer("--at", 4).trouble()).contains("--at needs --layout");
    assertThat(slotwise("infer", saves.get(0)).err()).contains("There is one sample");
  }

  @Test
  void headerOfAHugeFileIsDraftedThroughALayout() throws IOException {
    Path header =
        Files.writeString(
            folder.resolve("Header.java"),
            "@dev.slotwise.Layout(size = 24, partial = true) interface Header {}");
    try (RandomAccessFile file = new RandomAccessFile(((Path) saves.get(0)).toFile(), "rw")) {
      file.setLength(8L << 30);
    }

    assertThat(infer("-l", header, "--at", 0).fine()).contains("int integer4();");
  }

  @Test
  void diffOffersAChecksumAsOneAndNotAsACounter() {
    String changes = slotwise("diff", saves.get(0), saves.get(1)).findings();

    assertThat(changes).contains("@Checksum(\"crc32(0, 0xB8)\")");
    assertThat(changes).doesNotContain("unknown184");
  }
}
