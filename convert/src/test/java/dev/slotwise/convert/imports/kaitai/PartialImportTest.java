package dev.slotwise.convert.imports.kaitai;

import static com.google.common.truth.Truth.assertThat;
import static org.junit.jupiter.api.Assertions.assertThrows;

import dev.slotwise.convert.imports.ImportException;
import dev.slotwise.convert.imports.Imported;
import dev.slotwise.schema.Layout;
import dev.slotwise.schema.Slot;
import java.io.IOException;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** A partial import keeps what it can, and says what it left out. */
class PartialImportTest {
  private final Specs specs;

  PartialImportTest(@TempDir Path folder) {
    specs = new Specs(folder);
  }

  @Test
  void aFieldWithASizeIsPassedOver() throws IOException {
    Imported imported =
        specs.imported(
            Specs.META
                + """
            seq:
              - {id: body, size: 2, process: zlib}
              - {id: last, type: u1}
            instances:
              first: {value: "body[0]"}
            """,
            true);
    Layout ship = specs.compiled(imported);

    assertThat(Specs.open(ship, "aabb 07").at("bodyUnread last")).isEqualTo("#aabb 7");
    assertThat(ship.members().stream().map(Slot::name).toList())
        .containsExactly("bodyUnread", "last");
    assertThat(ship.doc()).contains("Left out: first. It needs body.");
    assertThat(imported.remarks().stream().map(specs::withoutFolder).toList())
        .containsExactly(
            "ship.ksy:3: Left out: body. It is processed by \"zlib\", but a layout reads bytes as they lie.",
            "ship.ksy:6: Left out: first. It needs body.")
        .inOrder();
  }

  @Test
  void whatFollowsAnUnknownEndIsLeftOutUpToTheNextSize() throws IOException {
    Imported imported =
        specs.imported(
            Specs.META
                + """
            seq:
              - {id: hold, type: hold, size: 4}
              - {id: last, type: u1}
              - {id: crates, type: crate, repeat: eos}
            types:
              hold:
                seq: [{id: crate, type: crate}, {id: lost, type: u1}]
              crate:
                seq:
                  - {id: weight, type: u1}
                  - {id: label, terminator: 0, include: true}
                  - {id: price, type: u1}
            """,
            true);
    Layout ship = specs.compiled(imported);

    assertThat(Specs.open(ship, "01 00 02 03 04").at("hold.crate.weight last")).isEqualTo("1 4");
    assertThat(
            ship.withAllNested().stream()
                .flatMap(layout -> layout.members().stream())
                .map(Slot::name)
                .toList())
        .containsExactly("hold", "last", "crate", "weight");
  }

  @Test
  void aMalformedSpecIsRefusedAllTheSame() throws IOException {
    assertThrows(
        ImportException.class, () -> specs.imported(Specs.META + "seq: [{id: a, sise: 1}]", true));
  }
}
