package dev.slotwise.benchmarks.inference;

import static com.google.common.truth.Truth.assertThat;
import static dev.slotwise.benchmarks.inference.BoundariesTest.corpus;
import static java.nio.charset.StandardCharsets.US_ASCII;

import dev.slotwise.schema.Encoding;
import dev.slotwise.schema.Endian;
import dev.slotwise.schema.Pad;
import dev.slotwise.schema.Position;
import dev.slotwise.schema.Primitive;
import dev.slotwise.schema.QualifiedName;
import dev.slotwise.schema.Slot;
import dev.slotwise.schema.SlotBuilder;
import dev.slotwise.schema.Span;
import dev.slotwise.schema.ValueType;
import java.nio.ByteBuffer;
import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.Test;

class KnownValuesTest {
  private static final Stored LITTLE = Stored.LITTLE_ENDIAN;

  private static Optional<String> value(Stored stored, String bytes) {
    return new Field("f", new Span(0, bytes.length()), stored)
        .valueIn(ByteBuffer.wrap(bytes.getBytes(US_ASCII)));
  }

  private static SlotBuilder integer(int size, Endian order) {
    return Slot.builder("f", 0, size, new ValueType.IntegerType(Primitive.LONG)).order(order);
  }

  private static SlotBuilder text(String charset) {
    return Slot.builder("f", 0, 4, new ValueType.TextType(charset, Pad.NUL));
  }

  /** Judges a slot against a field of four bytes at offset 8. */
  private static Outcome judge(Stored stored, int offset, SlotBuilder slot) {
    return Outcome.of(
        new Field("f", new Span(8, 4), stored),
        offset,
        slot.build(new Position(QualifiedName.of("", "Sample"), 0)));
  }

  @Test
  void valuesAreReadAsAUserWouldTypeThem() {
    assertThat(value(LITTLE, "\1\2")).hasValue("513");
    assertThat(value(Stored.BIG_ENDIAN, "\1\2")).hasValue("258");
    assertThat(value(Stored.OCTAL, "000644\0 ")).hasValue("420");
    assertThat(value(Stored.TEXT, "a b \0old")).hasValue("a b");
    assertThat(value(Stored.TEXT, "\0\0")).isEmpty();
  }

  @Test
  void theSameOffsetSizeAndEncodingAreRight() {
    assertThat(judge(LITTLE, 8, integer(4, Endian.LITTLE_ENDIAN))).isEqualTo(Outcome.RIGHT);
    assertThat(judge(Stored.TEXT, 8, text("US-ASCII"))).isEqualTo(Outcome.RIGHT);
    assertThat(judge(Stored.OCTAL, 8, integer(4, Endian.BIG_ENDIAN).encoding(Encoding.OCTAL_TEXT)))
        .isEqualTo(Outcome.RIGHT);
  }

  @Test
  void fewerBytesOrBitsOfTheFieldAreAnotherWidth() {
    assertThat(judge(Stored.BIG_ENDIAN, 10, integer(2, Endian.BIG_ENDIAN)))
        .isEqualTo(Outcome.OTHER_WIDTH);
    assertThat(judge(LITTLE, 8, integer(4, Endian.LITTLE_ENDIAN).mask(0xFFF)))
        .isEqualTo(Outcome.OTHER_WIDTH);
  }

  @Test
  void anotherPlaceOrEncodingIsWrong() {
    assertThat(judge(LITTLE, 12, integer(4, Endian.LITTLE_ENDIAN))).isEqualTo(Outcome.WRONG);
    assertThat(judge(LITTLE, 8, integer(4, Endian.BIG_ENDIAN))).isEqualTo(Outcome.WRONG);
    assertThat(judge(LITTLE, 8, integer(4, Endian.LITTLE_ENDIAN).encoding(Encoding.BCD)))
        .isEqualTo(Outcome.WRONG);
    assertThat(judge(Stored.TEXT, 8, text("UTF-16LE"))).isEqualTo(Outcome.WRONG);
  }

  @Test
  void onlyFieldsThatVaryAreDrawnAndTwinsAreMarked() {
    Truth truth = Truth.HEADER.then(1, LITTLE, "constant", "flag", "count", "copy");
    List<Draw> draws = Draw.allOf(corpus(truth, "07 00 01 01", "07 00 02 02", "07 01 03 03"));
    assertThat(
            draws.stream()
                .map(draw -> List.of(draw.field().name(), draw.hasTwin(), draw.allDiffer()))
                .distinct())
        .containsExactly(
            List.of("flag", false, false),
            List.of("count", true, true),
            List.of("copy", true, true));
  }

  @Test
  void aDrawFromRecordsHasTheOffsetOfItsRecord() {
    Truth truth = Truth.RECORD.then(1, LITTLE, "constant", "count");
    List<Draw> draws = Draw.allOf(corpus(truth, "0700 0701", "0700 0702", "0700 0703 0704"));
    assertThat(draws.stream().map(draw -> draw.field().span()).distinct())
        .containsExactly(new Span(3, 1));
    assertThat(draws.get(0).values()).containsExactly("1", "2", "3");
  }
}
