package dev.slotwise.convert.imports.kaitai;

import static com.google.common.truth.Truth.assertThat;

import dev.slotwise.convert.imports.Imported;
import dev.slotwise.convert.source.JavaPrinter;
import dev.slotwise.schema.Layout;
import dev.slotwise.schema.QualifiedName;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Specs are found, read as YAML within limits, and give their words to the Javadoc. */
class SpecFilesTest {
  private final Specs specs;

  SpecFilesTest(@TempDir Path folder) {
    specs = new Specs(folder);
  }

  @Test
  void eachImportedSpecKeepsItsOwnFile() throws IOException {
    specs.write(
        "common/rope.ksy", "meta: {id: rope, imports: [knot]}\nseq: [{id: knot, type: knot}]");
    specs.write("common/knot.ksy", "meta: {id: knot}\nseq: [{id: turns, type: u1}]");
    Path main =
        specs.write(
            "sea/ship.ksy",
            "meta: {id: ship, imports: [/common/rope]}\nseq: [{id: rope, type: rope}]\ntypes: {spare: {seq: [{id: a, type: u1}]}}");

    Imported imported = KaitaiImport.read(main, new KaitaiOptions("sea", List.of(), false));

    assertThat(
            JavaPrinter.printAll(imported.layouts()).keySet().stream()
                .map(QualifiedName::toString)
                .toList())
        .containsExactly("sea.Ship", "sea.Rope", "sea.Knot");
    assertThat(imported.layouts().stream().map(layout -> layout.name().localName()).toList())
        .containsExactly("Ship", "Ship.Spare", "Rope", "Knot")
        .inOrder();
    assertThat(Specs.open(imported.layouts().get(0), "03").at("rope.knot.turns")).isEqualTo("3");
  }

  @Test
  void theFileOfAnImportedSpecIsTheSameWhoeverImportsIt() throws IOException {
    Path common =
        specs.write(
            "common.ksy",
            """
            meta: {id: common}
            seq: [{id: knot, type: knot}]
            types:
              knot: {seq: [{id: turns, type: u1}]}
              rope: {seq: [{id: length, type: u1}]}
              chain: {seq: [{id: links, size: 1, process: zlib}]}
            """);
    Path one =
        specs.write(
            "one.ksy", "meta: {id: one, imports: [common]}\nseq: [{id: a, type: common::knot}]");
    Path two =
        specs.write(
            "two.ksy",
            "meta: {id: two, imports: [common]}\nseq: [{id: a, type: common::rope}]\ntypes: {knot: {}}");
    QualifiedName file = QualifiedName.of("", "Common");
    String alone =
        JavaPrinter.printAll(
                KaitaiImport.read(common, new KaitaiOptions("", List.of(), true)).layouts())
            .get(file);

    for (Path importer : List.of(one, two)) {
      Imported imported = KaitaiImport.read(importer, new KaitaiOptions("", List.of(), false));
      assertThat(JavaPrinter.printAll(imported.layouts())).containsEntry(file, alone);
    }
  }

  @Test
  void aSpecDoesNotHideATypeOfJava() throws IOException {
    Imported imported = specs.imported("meta: {id: system}\nseq: [{id: a, type: u1}]", false);

    assertThat(imported.layouts().get(0).name().localName()).isEqualTo("SystemType");
  }

  @Test
  void anAbsoluteImportIsLookedForInTheGivenFoldersFirst() throws IOException {
    Path chosen =
        specs.write("library/knot.ksy", "meta: {id: knot}\nseq: [{id: chosen, type: u1}]");
    specs.write("knot.ksy", "meta: {id: knot}\nseq: [{id: near, type: u1}]");
    Path main =
        specs.write(
            "ship.ksy", "meta: {id: ship, imports: [/knot]}\nseq: [{id: knot, type: knot}]");

    Imported imported =
        KaitaiImport.read(main, new KaitaiOptions("", List.of(chosen.getParent()), false));

    assertThat(Specs.open(imported.layouts().get(0), "03").at("knot.chosen")).isEqualTo("3");
  }

  @Test
  void wordsOfTheSpecStayText() throws IOException {
    Layout ship =
        specs.compiled(
            specs.imported(
                """
            meta: {id: ship, title: A <b>ship</b>, license: MIT}
            doc: Ends */ early, @deprecated.
            doc-ref: [The yard's plan]
            seq:
              - {id: masts, type: u1, doc: One or more., valid: {any-of: [1, 3]}}
            """,
                false));

    assertThat(Stream.of(ship.doc().split("\\s*<p>")).map(String::strip).toList())
        .containsExactly(
            "A &lt;b&gt;ship&lt;/b&gt;",
            "Ends *&#47; early, &#64;deprecated.",
            "See The yard's plan",
            "The licence of its Kaitai spec: MIT")
        .inOrder();
    assertThat(ship.slots().get(0).doc()).contains("not valid: any-of 1, 3");
  }

  @Test
  void aByteOrderMarkAndCarriageReturnsAreFine() throws IOException {
    Imported imported =
        specs.imported("\uFEFFmeta:\r\n  id: ship\r\nseq:\r\n  - id: a\r\n    type: u1\r\n", false);

    assertThat(Specs.open(imported.layouts().get(0), "03").at("a")).isEqualTo("3");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = ';',
      quoteCharacter = '`',
      textBlock =
          """
    ``; The file is empty.
    `[1, 2]`; Kaitai expects keys with values here.
    `seq: []`; The key meta is missing.
    `meta: {id: Ship}`; "Ship" is no name
    `meta: {id: a, id: b}`; "id" is there twice.
    `meta: {id: a`; This is no YAML
    `meta: {id: a, imports: [gone]}`; "gone" is imported, but gone.ksy was not found.
    `meta: {id: a, endian: middle}`; "middle" is neither le nor be.
    `{meta: {id: a}, seq: [{id: b, sise: 1}]}`; "sise" is no key that Kaitai has here.
    `{meta: {id: a}, seq: [{id: b, size: 1 +}]}`; "1 +" needs a name or a value at column 4.
    `{meta: {id: a}, seq: [{id: b, size: 1, repeat: expr}]}`; b must repeat by eos
    `{meta: {id: a}, seq: [{id: b, contents: [256]}]}`; "256" is no byte.
    `{meta: {id: a}, seq: [{id: b, size: 1}, {id: b, size: 1}]}`; a has two members named b.
    `&self {meta: *self}`; The YAML is more than 64 levels deep.
    """)
  void aMalformedFileIsRefusedWithItsCause(String text, String cause) {
    assertThat(specs.refusalOfFile(text)).startsWith("ship.ksy:1: " + cause);
  }

  @Test
  void inputPastALimitIsRefused() {
    String aliases =
        "-a: &a [%s]\n-b: &b [%s]\n-c: [%s]"
            .formatted("1,".repeat(9_000), "*a,".repeat(20), "*b,".repeat(20));

    assertThat(specs.refusal(aliases)).contains("more than 200,000 values");
    assertThat(specs.refusal("doc: " + "[".repeat(50_000))).contains("more than 64 levels deep");
    assertThat(specs.refusal("#".repeat(3 << 20))).contains("larger than 2 MiB");
    assertThat(specs.refusal("seq: [{id: a, size: '" + "(".repeat(50_000) + "'}]"))
        .contains("more than 128 operations deep");
    assertThat(specs.refusal("seq: [{id: a, size: '" + "1+".repeat(50_000) + "1'}]"))
        .contains("more than 128 operations deep");
  }

  @Test
  void typesMayNestDeeperThanSlotsCan() throws IOException {
    String types =
        IntStream.range(0, 900)
            .mapToObj(n -> "  t%s: {seq: [{id: a, type: t%s}]}\n".formatted(n, n + 1))
            .collect(Collectors.joining());

    Layout ship =
        specs.layout(
            "seq: [{id: a, type: t880}]\ntypes:\n" + types + "  t900: {seq: [{id: a, type: u1}]}");

    assertThat(Specs.open(ship, "03").at("a" + ".a".repeat(21))).isEqualTo("3");
  }
}
