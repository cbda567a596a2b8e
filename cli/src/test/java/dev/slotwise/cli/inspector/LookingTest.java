package dev.slotwise.cli.inspector;

import static com.google.common.truth.Truth.assertThat;
import static com.google.common.truth.Truth.assertWithMessage;

import com.google.gson.Gson;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class LookingTest extends InTown {
  /** The town's tree, written out. */
  private record Twig(String id, List<Twig> children) {
    static Twig of(String id, Twig... children) {
      return new Twig(id, List.of(children));
    }

    static Twig row(int y) {
      return new Twig(
          "plots[" + y + "]",
          IntStream.range(0, 3)
              .mapToObj(x -> "plots[%d][%d]".formatted(y, x))
              .map(plot -> of(plot, of(plot + ".height"), of(plot + ".people")))
              .toList());
    }

    Stream<Twig> below() {
      return children.stream().flatMap(child -> Stream.concat(Stream.of(child), child.below()));
    }

    /** Returns the id and depth of each row below it. */
    List<String> flattened(List<String> open, int depth) {
      List<String> rows = new ArrayList<>();
      for (Twig child : children) {
        rows.add(child.id + " " + depth);
        if (open.contains(child.id)) {
          rows.addAll(child.flattened(open, depth + 1));
        }
      }
      return rows;
    }
  }

  private static final Twig TREE =
      Twig.of(
          "",
          Twig.of("(magic)@0"),
          Twig.of("funds"),
          Twig.of("rank"),
          Twig.of("rights"),
          Twig.of("gates"),
          Twig.of("walled"),
          Twig.of("motto"),
          Twig.of("plots", Twig.row(0), Twig.row(1)),
          Twig.of("(gap)@36"),
          Twig.of("sum"));

  private final Random random = new Random(13);

  @Test
  void anyWindowOfTheTreeIsThatPartOfItsFlattening() {
    Inspector inspector = inspectTown();
    for (int round = 0; round < 200; round++) {
      List<String> open = someOpen();
      List<String> all = TREE.flattened(open, 0);
      int from = random.nextInt(all.size() + 2);
      int count = random.nextInt(12);
      Reply window =
          inspector.call("tree", "{open: %s, from: %s, count: %s}", json(open), from, count);
      assertThat(window.number("total")).isEqualTo(all.size());
      assertWithMessage("%s rows from %s, with %s open", count, from, open)
          .that(window.lines("rows", "id", "depth"))
          .isEqualTo(all.stream().skip(from).limit(count).toList());
    }
  }

  @Test
  void revealOpensTheWayToANodeAndGivesItsRow() {
    Inspector inspector = inspectTown();
    for (Twig twig : TREE.below().toList()) {
      List<String> open = someOpen();
      Reply revealed = inspector.call("reveal", "{open: %s, id: '%s'}", json(open), twig.id);
      Stream<String> around =
          TREE.below().filter(outer -> outer.below().anyMatch(twig::equals)).map(Twig::id);
      List<String> opened = Stream.concat(open.stream(), around).distinct().toList();
      assertThat(revealed.texts("open")).containsExactlyElementsIn(opened);
      assertThat(TREE.flattened(opened, 0).get((int) revealed.number("index")))
          .isEqualTo(twig.id + " " + revealed.number("row.depth"));
    }
  }

  @Test
  void revealFindsWhatHoldsAnOffsetAndExplainsAWrongPath() {
    Inspector inspector = inspectTown();
    assertThat(inspector.call("reveal", "{offset: 33}").line("row.id", "row.value"))
        .isEqualTo("plots[1][1].people 5");
    assertThat(inspector.call("reveal", "{offset: 38}").text("row.kind")).isEqualTo("gap");
    assertThat(inspector.call("reveal", "{offset: 40}").has("row")).isFalse();
    assertThat(inspector.refused("reveal", "{id: 'fonds'}").text("error")).contains("funds");
    assertThat(inspector.refused("reveal", "{id: 'plots[2][0]'}").text("error")).contains("plots");
  }

  @Test
  void aNodeHasItsJavadocRecordBitsAndEditor() {
    Inspector inspector = inspectTown();
    Reply funds = inspector.call("node", "{id: funds}");
    assertThat(funds.line("row.offset", "row.size", "row.value")).isEqualTo("4 2 1000");
    assertThat(funds.lines("doc", "text")).containsExactly("In denarii.");
    assertThat(inspector.call("node", "{id: walled}").texts("bits")).containsExactly("128");
    Reply rank = inspector.call("node", "{id: rank}");
    assertThat(rank.line("editor.kind", "editor.text")).isEqualTo("enum VILLAGE");
    assertThat(rank.texts("editor.options")).containsExactly("HAMLET", "VILLAGE", "CITY");
    assertThat(inspector.call("node", "{id: rights}").texts("editor.chosen"))
        .containsExactly("MARKET");
    Reply people = inspector.call("node", "{id: 'plots[1][2].people'}");
    assertThat(people.line("row.offset", "record.id", "record.offset", "table", "grid"))
        .isEqualTo("35 plots[1][2] 34 plots plots");
  }

  @Test
  void bytesComeWithTheRunsThatHoldThemCutToTheWindow() {
    Inspector inspector = inspectTown();
    Reply start = inspector.call("bytes", "{from: 2, count: 5}");
    assertThat(start.line("hex", "text")).isEqualTo("574ee80301 WN...");
    assertThat(start.lines("runs", "start", "end", "kind", "id"))
        .containsExactly("2 4 magic (magic)@0", "4 6 slot funds", "6 7 slot rank")
        .inOrder();
    Reply end = inspector.call("bytes", "{from: 35, count: 100}");
    assertThat(end.text("hex")).isEqualTo("06aabbcced");
    assertThat(end.lines("runs", "start", "end", "kind"))
        .containsExactly("35 36 slot", "36 39 gap", "39 40 slot")
        .inOrder();
    assertThat(inspector.call("bytes", "{from: 999, count: 16}").text("hex")).isEmpty();
  }

  @Test
  void aSlotHasOneColourInEveryRecord() {
    List<String> colours =
        inspectTown().call("bytes", "{from: 24, count: 4}").lines("runs", "colour");
    assertThat(colours.subList(2, 4)).isEqualTo(colours.subList(0, 2));
    assertThat(colours.get(0)).isNotEqualTo(colours.get(1));
  }

  @Test
  void aTableSortsNumbersAsNumbersInEitherDirection() {
    Inspector inspector = inspectTown();
    Reply plain = inspector.call("table", "{id: plots, from: 2, count: 2}");
    assertThat(plain.number("total")).isEqualTo(6);
    assertThat(plain.texts("columns")).containsExactly("height", "people").inOrder();
    assertThat(plain.lines("rows", "id", "offset"))
        .containsExactly("plots[0][2] 28", "plots[1][0] 30")
        .inOrder();
    assertThat(heightsOf(inspector.call("table", "{id: plots, from: 0, count: 9, sort: 0}")))
        .isEqualTo(List.of("0", "2", "9", "10", "30", "200"));
    assertThat(
            heightsOf(
                inspector.call(
                    "table", "{id: plots, from: 1, count: 3, sort: 1, descending: true}")))
        .isEqualTo(List.of("30", "0", "200"));
    assertThat(inspector.refused("table", "{id: plots, from: 0, count: 1, sort: 2}").text("error"))
        .contains("no column 2");
    assertThat(inspector.refused("table", "{id: funds, from: 0, count: 1}").text("error"))
        .contains("funds is no array");
  }

  @Test
  void aHeatMapHasOneFieldInFileOrder() {
    Inspector inspector = inspectTown();
    Reply heights = inspector.call("heat", "{id: plots, field: 0}");
    assertThat(heights.line("rows", "columns", "min", "max")).isEqualTo("2 3 0.0 200.0");
    assertThat(heights.lines("fields", "title")).containsExactly("height", "people").inOrder();
    assertThat(heights.texts("values"))
        .isEqualTo(List.of("9.0", "10.0", "200.0", "0.0", "30.0", "2.0"));
    assertThat(inspector.call("heat", "{id: plots, field: 1}").line("min", "max"))
        .isEqualTo("1.0 6.0");
  }

  @Test
  void searchFindsNamesValuesTextAndBytes() {
    Inspector inspector = inspectTown();
    assertThat(hitsOf(inspector, "PEOP")).containsExactly("name 25 1");
    assertThat(hitsOf(inspector, "10")).containsExactly("value 26 1");
    assertThat(hitsOf(inspector, "village")).containsExactly("value 6 1");
    assertThat(hitsOf(inspector, "roma")).containsExactly("value 9 15", "text 13 4");
    assertThat(hitsOf(inspector, "bb cc")).containsExactly("bytes 37 2");
    assertThat(hitsOf(inspector, ".*")).isEmpty();
  }

  @Test
  void searchFindsTextAcrossAMebibyteAndSaysWhenItStopsEarly() throws IOException {
    Inspector inspector = inspect(write("long.bin", "00".repeat((1 << 20) - 2) + "526f6d6100"));
    assertThat(hitsOf(inspector, "Roma")).containsExactly("text 1048574 4");
    assertThat(inspector.call("search", "{query: '00 00'}").flag("complete")).isFalse();
  }

  @Test
  void theNamedShareLeavesOutTheGap() {
    Reply state = inspectTown().await(now -> now.has("analysis"));
    assertThat(state.line("file.size", "analysis.named", "analysis.errors")).isEqualTo("40 37 0");
  }

  @Test
  void findingsLeadToTheirBytes() throws IOException {
    replaceFile(patched(TOWN, 4, "1027"));
    Inspector inspector = inspectTown();
    assertThat(inspector.await(now -> now.has("analysis")).number("analysis.errors")).isEqualTo(2);
    assertThat(inspector.call("findings").lines("findings", "id", "offset", "size", "isError"))
        .containsAtLeast("funds 4 2 true", "sum 39 1 true");
    assertThat(inspector.call("node", "{id: sum}").flag("row.wrong")).isTrue();
  }

  @Test
  void withNoLayoutTheFileIsOneGap() {
    Inspector inspector = inspect(file);
    Reply state = inspector.await(now -> now.has("analysis"));
    assertThat(state.has("layout.name")).isFalse();
    assertThat(state.number("analysis.named")).isEqualTo(0);
    assertThat(inspector.call("tree", "{from: 0, count: 9}").lines("rows", "kind", "size"))
        .containsExactly("gap 40");
  }

  @Test
  void anEmptyFileIsShownUntilItIsFilled() throws IOException {
    replaceFile("");
    Inspector inspector = inspectTown();
    assertThat(inspector.await(now -> now.has("analysis")).has("layout.mismatch")).isTrue();
    assertThat(inspector.call("bytes", "{from: 0, count: 16}").text("hex")).isEmpty();
    assertThat(hitsOf(inspector, "roma")).isEmpty();
    replaceFile(TOWN);
    inspector.await(now -> !now.has("layout.mismatch"));
    assertThat(inspector.valueOf("funds")).isEqualTo("1000");
    assertThat(inspector.call("changes").list("changes")).isNotEmpty();
  }

  private List<String> someOpen() {
    Stream<String> branches = TREE.below().filter(twig -> !twig.children.isEmpty()).map(Twig::id);
    return Stream.concat(branches, Stream.of("plots[7]", "nothing"))
        .filter(id -> random.nextInt(4) > 0)
        .toList();
  }

  private static String json(List<String> ids) {
    return new Gson().toJson(ids);
  }

  private static List<String> heightsOf(Reply table) {
    return table.list("rows").stream().map(row -> row.texts("cells").get(0)).toList();
  }

  private static List<String> hitsOf(Inspector inspector, String query) {
    return inspector.call("search", "{query: '%s'}", query).lines("hits", "kind", "offset", "size");
  }
}
