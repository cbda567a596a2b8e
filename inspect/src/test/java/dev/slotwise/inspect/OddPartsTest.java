package dev.slotwise.inspect;

import static com.google.common.truth.Truth.assertThat;
import static org.junit.jupiter.api.Assertions.assertThrows;

import dev.slotwise.schema.Checksum;
import dev.slotwise.schema.Endian;
import dev.slotwise.schema.Layout;
import dev.slotwise.schema.Pad;
import dev.slotwise.schema.Part;
import dev.slotwise.schema.QualifiedName;
import dev.slotwise.schema.Sign;
import dev.slotwise.schema.Slot;
import dev.slotwise.schema.ValueType.BytesType;
import dev.slotwise.schema.ValueType.LinkedType;
import dev.slotwise.schema.ValueType.TextType;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.Test;

/** Rare parts, on which the bindings and {@code inspect} must agree. */
class OddPartsTest {
  @Test
  void rawBytesMayBeSetToWhatEndsThemAsInTheBindings() {
    Layout line =
        Made.layout(
            "Line",
            0,
            Endian.BIG_ENDIAN,
            Slot.part("data", new BytesType(), Part.single().before(List.of(0x0A))));
    byte[] bytes = {1, 2, 3, 0x0A, 4};

    Document.wrap(line, ByteBuffer.wrap(bytes)).value("data").set("070a09");

    assertThat(bytes).isEqualTo(new byte[] {7, 0x0A, 9, 0x0A, 4});
  }

  @Test
  void textWithHalfAUnitIsAnErrorButKeepsItsPlace() {
    Layout note =
        Made.layout(
            "Note",
            0,
            Endian.BIG_ENDIAN,
            Slot.part(
                "text", new TextType("UTF-16BE", Pad.NUL), Part.single().before(List.of(0, 0x0A))),
            Slot.derived("length", Made.LONG, "size(text)"));

    Document document = Document.wrap(note, ByteBuffer.wrap(new byte[] {0, 'a', 0}));

    assertThat(document.value("length").asLong()).isEqualTo(3);
    List<String> findings = new ArrayList<>();
    Check.forEachFinding(document.root(), finding -> findings.add(finding.text()));
    assertThat(findings)
        .containsExactly("text: it has 3 bytes at offset 0, which are no whole units of 2");
  }

  @Test
  void checksumThatDoesNotApplyNeedNotFitTheFileToBeSealed() {
    Layout entry =
        Made.layout(
            "Entry",
            2,
            Endian.BIG_ENDIAN,
            Made.unsigned("used", 0, 1),
            Made.checksum("check", 1, 1, "used + 7"),
            Slot.part("sum", Made.LONG, Part.single().size("4"))
                .sign(Sign.UNSIGNED)
                .checksum(new Checksum("sum8(0, 2)", Optional.of("used != 0"))));
    byte[] unused = {0, 0};

    Document.wrap(entry, ByteBuffer.wrap(unused)).seal();

    assertThat(unused).isEqualTo(new byte[] {0, 7});
    assertThrows(
        InspectException.class, Document.wrap(entry, ByteBuffer.wrap(new byte[] {1, 0}))::seal);
  }

  @Test
  void elementWithoutItsMagicStillHasAPlace() {
    Layout row =
        Layout.builder(QualifiedName.of("test", "Row"), 2).magic(0, new byte[] {'R', 'W'}).build();
    Layout table =
        Made.layout(
            "Table",
            0,
            Endian.BIG_ENDIAN,
            Slot.part("rows", LinkedType.to(row), Part.list().count("2")),
            Slot.derived("second", Made.LONG, "start(rows[1]) * 10 + size(rows[1])"));

    Document document = Document.wrap(table, ByteBuffer.wrap(new byte[] {'R', 'W', '?', '?'}));

    assertThat(document.value("second").asLong()).isEqualTo(22);
  }

  @Test
  void overlayListThatWrongMagicBreaksCannotBeSealed() {
    Layout chunk =
        Layout.builder(QualifiedName.of("test", "Chunk"), 2)
            .magic(0, new byte[] {'C'})
            .slot(Made.checksum("sum", 1, 1, "sum8(data)"))
            .slot(Slot.part("data", new BytesType(), Part.single().size("1")))
            .build();
    Layout file =
        Made.layout(
            "File",
            0,
            Endian.BIG_ENDIAN,
            Slot.part("chunks", LinkedType.to(chunk), Part.list().at("0")).overlay(true));
    byte[] bytes = {'C', 0, 5, '?', 0, 6, 'C', 0, 7};

    InspectException refused =
        assertThrows(InspectException.class, Document.wrap(file, ByteBuffer.wrap(bytes))::seal);

    assertThat(refused).hasMessageThat().startsWith("chunks[1]: ");
    assertThat(bytes[1]).isEqualTo(0);
  }

  @Test
  void packedListWithTheGreatestCountKeepsTheElementsThatFit() {
    Layout table =
        Made.layout(
            "Table",
            0,
            Endian.BIG_ENDIAN,
            Slot.part("nibbles", Made.LONG, Part.list().count("0x7FFFFFFF")).packed(4));

    Document document = Document.wrap(table, ByteBuffer.wrap(new byte[] {0x12}));

    assertThat(document.value("nibbles[1]").asLong()).isEqualTo(2);
  }
}
