package dev.slotwise.cli.known;

import static com.google.common.truth.Truth.assertThat;
import static dev.slotwise.cli.testing.Run.slotwise;
import static org.junit.jupiter.api.Assertions.assertThrows;

import dev.slotwise.cli.terminal.BadInputException;
import dev.slotwise.inspect.infer.Known;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/**
 * A CSV of known values is read as its author meant it, or refused. In the tables, ~ ends a line.
 */
class KnownValuesTest {
  @TempDir Path folder;
  private final List<String> remarks = new ArrayList<>();

  private List<Known> read(byte[] csv, String... samples) throws IOException {
    Path file = Files.write(folder.resolve("known.csv"), csv);
    return KnownValues.read(file, Stream.of(samples).map(folder::resolve).toList(), remarks::add);
  }

  private List<Known> read(String csv, String... samples) throws IOException {
    return read(csv.replace("~", "\r\n").getBytes(StandardCharsets.UTF_8), samples);
  }

  private static Known known(String name, String... values) {
    return new Known(
        name,
        Stream.of(values).map(value -> Optional.of(value).filter(v -> !v.isEmpty())).toList());
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "file,funds,heat~a.sav,1000,21.5~b.sav,7,",
        "\uFEFFFile,Funds,HEAT~b.sav,7~a.sav,\"1,000\",\"21.5\"~",
        "funds;FILE;heat~1.000;a.sav;21,5~7;b.sav;",
        "sep=;~file;funds;heat~a.sav;1\u202F000;21,5~b.sav;7;",
        "file\tfunds\theat~a.sav\t1,000\t21.5~b.sav\t7\t",
        "My saves,,,,~~,file,funds,,heat~,,,,~, a.sav , 1000 ,,21.5~~,C:\\saves\\b.sav,7,,"
      })
  void spreadsheetsOfAllKindsGiveTheSameValues(String csv) throws IOException {
    assertThat(read(csv, "a.sav", "b.sav"))
        .containsExactly(known("funds", "1000", "7"), known("heat", "21.5", ""))
        .inOrder();
    assertThat(remarks).isEmpty();
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '`',
      textBlock =
          """
          name,funds~a.sav,1 | no row of titles with "file"
          file,File,funds~a.sav,b.sav,1 | :1: two columns are named "file"
          file;funds~a.sav;1,000 | :2: "1,000" could be 1000 or 1.000
          file,funds~a.sav,1,000 | :2: the row has 3 cells, but there are 2 titles
          file,funds,heat~a.sav,1,000,~b.sav,7,1 | :2: the row has 4 cells
          file,funds,~a.sav,1,000 | :2: a value lies after the last title
          file,name~a.sav,"Al~b.sav,Bo | :2: a cell runs over several lines
          file,name~a.sav,"Al"x | a quote is out of place in the row after line 1
          file,funds~a.sav,1~a.sav,2 | :3: a.sav has another row, on line 2
          file,funds~c.sav,1 | no row names one of the samples
          file,City funds,city_funds~a.sav,1,2 | the titles "City funds" and "city_funds" give Java names that clash
          file,heat raw,heat~a.sav,1,2 | the titles "heat raw" and "heat" give Java names that clash
          """)
  void whatCouldBeMisreadIsRefused(String csv, String message) {
    assertThat(assertThrows(BadInputException.class, () -> read(csv, "a.sav", "b.sav")))
        .hasMessageThat()
        .contains(message);
  }

  @Test
  void onlyUnicodeIsRead() throws IOException {
    String csv = "file,name\na.sav,Zoë";

    assertThat(read(csv.getBytes(StandardCharsets.UTF_16), "a.sav"))
        .containsExactly(known("name", "Zoë"));
    assertThat(
            assertThrows(
                BadInputException.class,
                () -> read(csv.getBytes(StandardCharsets.ISO_8859_1), "a.sav")))
        .hasMessageThat()
        .endsWith(":2: this is not UTF-8; save the file as CSV in UTF-8");
  }

  @Test
  void samplesOfOneNameAreToldApartByTheirPaths() throws IOException {
    assertThat(read("file,funds~new/a.sav,2~old\\a.sav,1", "old/a.sav", "new/a.sav"))
        .containsExactly(known("funds", "1", "2"));
    assertThat(
            assertThrows(
                BadInputException.class,
                () -> read("file,funds~a.sav,1", "old/a.sav", "new/a.sav")))
        .hasMessageThat()
        .contains("\"a.sav\" could be ");
  }

  @Test
  void rowAboutAnotherFileOfTheSameNameIsNotTaken() throws IOException {
    Files.createFile(Files.createDirectory(folder.resolve("old")).resolve("a.sav"));

    assertThat(read("file,funds~old/a.sav,1~b.sav,2", "new/a.sav", "b.sav"))
        .containsExactly(known("funds", "", "2"));
    assertThat(remarks).hasSize(2);
    assertThat(remarks.get(0))
        .endsWith(":2: \"old/a.sav\" is none of the samples, so the row is left out.");
    assertThat(remarks.get(1)).endsWith("has no row for " + folder.resolve("new/a.sav") + ".");
  }

  @Test
  void columnThatIsNotAllNumbersStaysAsTypedAndGetsARemark() throws IOException {
    assertThat(read("file,funds~a.sav,\"1,000\"~b.sav,n/a", "a.sav", "b.sav"))
        .containsExactly(known("funds", "1,000", "n/a"));
    assertThat(remarks.get(0)).contains("the column \"funds\" is taken as text");
  }

  @Test
  void titlesBecomeNamesThatALayoutCanHave() throws IOException {
    List<String> titles =
        List.of(
            "City funds",
            "class",
            "hashCode",
            "2nd",
            "HP (max)",
            "Größe",
            "trainerId",
            "to byte array",
            "null",
            "size");
    List<String> names =
        read("file," + String.join(",", titles) + "~a.sav" + ",1".repeat(titles.size()), "a.sav")
            .stream()
            .map(Known::name)
            .toList();

    assertThat(names)
        .containsExactly(
            "cityFunds",
            "classValue",
            "hashCodeValue",
            "value2nd",
            "hpMax",
            "größe",
            "trainerId",
            "toByteArrayValue",
            "nullValue",
            "size")
        .inOrder();
    String slots =
        IntStream.range(0, names.size())
            .mapToObj(i -> "@Slot(offset = %s, size = 1) byte %s();".formatted(i, names.get(i)))
            .collect(Collectors.joining());
    Path layout =
        Files.writeString(
            folder.resolve("Save.java"),
            "import dev.slotwise.*; @Layout(size = 10) interface Save {" + slots + "}");
    assertThat(slotwise("where", 1, "-l", layout).fine()).startsWith("classValue");
  }
}
