package dev.slotwise.inspect;

import static com.google.common.truth.Truth.assertThat;
import static dev.slotwise.schema.Endian.BIG_ENDIAN;
import static org.junit.jupiter.api.Assertions.assertThrows;

import dev.slotwise.schema.Encoding;
import dev.slotwise.schema.Layout;
import dev.slotwise.schema.Slot;
import dev.slotwise.schema.ValueType.NestedType;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ChecksumsTest {
  /** The check values of the CRC RevEng catalogue, and sums by hand, for the text 123456789. */
  @ParameterizedTest
  @CsvSource(
      delimiter = ';',
      value = {
        "crc32(0, 9); cbf43926",
        "crc32c(0, 9); e3069283",
        "adler32(0, 9); 091e01de",
        "crc(5, 0x05, 0x1F, true, 0x1F, 0, 9); 19",
        "crc(7, 0x09, 0, false, 0, 0, 9); 75",
        "crc(8, 0x07, 0, false, 0, 0, 9); f4",
        "crc(16, 0x8005, 0xFFFF, true, 0, 0, 9); 4b37",
        "crc(16, 0x1021, 0xB2AA, true, 0, 0, 9); 63d0",
        "crc(16, 0x1021, 0xFFFF, false, 0, 0, 9); 29b1",
        "crc(24, 0x864CFB, 0xB704CE, false, 0, 0, 9); 21cf02",
        "crc(64, 0x42F0E1EBA9EA3693, 0, false, 0, 0, 9); 6c40df5f0b497347",
        "sum8(0, 9); 01dd",
        "~sum8(0, 9); 22",
        "sum16(0, 9); 0109d4",
        "sum32(0, 9); 9f686a6c",
        "xor8(0, 9); 31",
        "internet(0, 9); f62a"
      })
  void checkValues(String expression, String value) {
    int size = value.length() / 2;
    Made made =
        Made.of(
            BIG_ENDIAN,
            "313233343536373839" + "00".repeat(size),
            Made.checksum("sum", 9, size, expression));
    assertThat(made.value("sum").matches()).isFalse();
    made.document().seal();
    assertThat(made.hex()).isEqualTo("313233343536373839" + value);
    assertThat(made.value("sum").matches()).isTrue();
  }

  @Test
  void itsOwnBitsCountAsZeroAndItsNeighboursDoNot() {
    Made made =
        Made.of(BIG_ENDIAN, "1f03", Made.checksum("sum", 0, 1, "sum8(0, 2) >> 1").mask(0x0F));
    made.document().seal();
    assertThat(made.hex()).isEqualTo("1903");
  }

  @Test
  void aChecksumIsSealedAfterOneThatItReadsThroughADerivedValue() {
    Made made =
        Made.of(
            BIG_ENDIAN,
            "00ff07",
            Made.checksum("outer", 0, 1, "twice"),
            Made.checksum("inner", 1, 1, "sum8(2, 3)").encoding(Encoding.BCD),
            Slot.derived("twice", Made.LONG, "inner * 2"));
    made.document().seal();
    assertThat(made.hex()).isEqualTo("0e0707");
  }

  @Test
  void aSealThatFailsChangesNothing() {
    Made made =
        Made.of(
            BIG_ENDIAN,
            "090000",
            Made.unsigned("n", 0, 1),
            Made.checksum("a", 1, 1, "sum8(0, 1)"),
            Made.checksum("b", 2, 1, "sum8(0, n)"));
    assertThat(assertThrows(InspectException.class, made.document()::seal).getMessage())
        .isEqualTo("b: it cannot be worked out: the end of its bytes is 9, and not 0 to 3");
    assertThat(made.hex()).isEqualTo("090000");
  }

  @Test
  void checksumsThatCannotBothMatchFailTheSeal() {
    Made made =
        Made.of(
            BIG_ENDIAN,
            "070000",
            Made.checksum("a", 1, 1, "sum8(0, 3)"),
            Made.checksum("b", 2, 1, "~a"));
    assertThat(assertThrows(InspectException.class, made.document()::seal).getMessage())
        .startsWith("b cannot be made to match");
    assertThat(made.hex()).isEqualTo("070000");
  }

  @Test
  void anEditUpdatesWhatMatchedFromTheInsideOut() {
    Made made = twoRecords("0101 0209 0d");
    Edit edit = Edit.of(made.document(), draft -> draft.values("rows[*].n").forEach(n -> n.set(5)));
    assertThat(made.hex()).isEqualTo("010102090d");
    assertThat(edit.resealed().first().stream().map(sum -> sum.node().path().toString()).toList())
        .containsExactly("rows[0].sum", "total")
        .inOrder();
    assertThat(edit.judge().addedErrors().first()).isEmpty();
    edit.store();
    assertThat(made.hex()).isEqualTo("0505050918");
  }

  @Test
  void aChecksumThatTheEditSetsIsKeptAndCountsAsAnError() {
    Edit edit =
        Edit.of(twoRecords("0101 0202 06").document(), draft -> draft.value("total").set(7));
    assertThat(edit.judge().addedErrors().first().stream().map(Finding::text).toList())
        .containsExactly("total = 7: wrong checksum; it should be 6");
  }

  @Test
  void editingAFileKeepsItsChecksumsRight(@TempDir Path folder) throws IOException {
    Made made = twoRecords("0101 0202 06");
    Path file = Files.write(folder.resolve("rows"), made.bytes());
    Document.edit(made.document().root().layout(), file, rows -> rows.value("rows[1].n").set(3));
    assertThat(Files.readAllBytes(file)).isEqualTo(new byte[] {1, 1, 3, 3, 8});
  }

  private static Made twoRecords(String hex) {
    Layout row =
        Made.layout(
            "Row", 2, BIG_ENDIAN, Made.unsigned("n", 0, 1), Made.checksum("sum", 1, 1, "n"));
    return Made.of(
        BIG_ENDIAN,
        hex,
        Slot.builder("rows", 0, 4, NestedType.of(row)).dimension("index", 2),
        Made.checksum("total", 4, 1, "sum8(rows)"));
  }
}
