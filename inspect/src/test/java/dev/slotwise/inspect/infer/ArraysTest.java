package dev.slotwise.inspect.infer;

import static com.google.common.truth.Truth.assertThat;

import dev.slotwise.inspect.Document;
import dev.slotwise.schema.Dimension;
import dev.slotwise.schema.Endian;
import dev.slotwise.schema.Layout;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import java.util.zip.CRC32;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;

class ArraysTest {
  private static void putRecord(ByteBuffer sample, Random random) {
    sample
        .putInt(1 + random.nextInt(60_000))
        .putShort((short) (1 + random.nextInt(700)))
        .putShort((short) (1 + random.nextInt(4)));
    sample
        .putFloat(1 + random.nextFloat() * 50)
        .put(Arrays.copyOf(("unit" + random.nextInt(100)).getBytes(StandardCharsets.US_ASCII), 12));
  }

  @ParameterizedTest
  @EnumSource(Endian.class)
  void oneFileGivesItsRecordsAndTheirFields(Endian order) {
    List<ByteBuffer> one =
        Made.samples(
            1,
            300 + 50 * 24 + 200,
            order == Endian.BIG_ENDIAN ? ByteOrder.BIG_ENDIAN : ByteOrder.LITTLE_ENDIAN,
            (sample, random) -> {
              Made.noise(sample, 300, random);
              IntStream.range(0, 50).forEach(index -> putRecord(sample, random));
              Made.noise(sample, 200, random);
            });

    Draft draft = Made.draft(one);

    assertThat(Made.guessesOf(draft))
        .containsExactly(
            "array 300+1200",
            "records300[0] integer 300+4",
            "records300[0] integer 304+2",
            "records300[0] code 306+2",
            "records300[0] float 308+4",
            "records300[0] text 312+12")
        .inOrder();
    assertThat(Document.wrap(draft.layout(), one.get(0)).value("records300[49].integer4").asLong())
        .isEqualTo(one.get(0).getShort(300 + 49 * 24 + 4));
    assertThat(draft.remarks().get(0)).startsWith("There is one sample");
  }

  @Test
  void neighbouringArraysKeepTheirOwnStrides() {
    List<ByteBuffer> samples =
        Made.samples(
            3,
            40 * 24 + 200 * 4,
            ByteOrder.LITTLE_ENDIAN,
            (sample, random) -> {
              IntStream.range(0, 40).forEach(index -> putRecord(sample, random));
              IntStream.range(0, 200).forEach(index -> sample.putInt(1 + random.nextInt(5_000)));
            });

    assertThat(
            Made.draft(samples).layout().slots().stream()
                .map(slot -> slot.name() + " " + slot.count() + " " + slot.kind()))
        .containsExactly("records0 40 LAYOUT", "array960 200 INTEGER");
  }

  @Test
  void mapIsAGrid() {
    List<ByteBuffer> samples =
        Made.samples(
            4,
            100 + 50 * 70 * 2,
            ByteOrder.BIG_ENDIAN,
            (sample, random) -> {
              Made.noise(sample, 100, random);
              int[] row = random.ints(70, 1, 900).toArray();
              for (int cell = 0; cell < 50 * 70; cell++) {
                row[cell % 70] = random.nextInt(4) == 0 ? 1 + random.nextInt(900) : row[cell % 70];
                sample.putShort((short) row[cell % 70]);
              }
            });

    Layout layout = Made.draft(samples).layout();

    assertThat(
            layout.slots().stream()
                .map(
                    slot ->
                        slot.span()
                            + " "
                            + slot.dimensions().stream().map(Dimension::count).toList()))
        .containsExactly("100..7099 [50, 70]");
    assertThat(layout.order()).hasValue(Endian.BIG_ENDIAN);
  }

  @Test
  void filesOfDifferentLengthsEndWithAListOfRecords() {
    Random random = new Random(3);
    List<ByteBuffer> samples = new ArrayList<>();
    for (int count : List.of(3, 9, 14, 20, 31, 5, 11, 8)) {
      ByteBuffer sample =
          ByteBuffer.allocate(8 + 24 * count)
              .put("UNIT".getBytes(StandardCharsets.US_ASCII))
              .putInt(count);
      IntStream.range(0, count).forEach(index -> putRecord(sample, random));
      samples.add(sample.clear());
    }

    Draft draft = Made.draft(samples);

    assertThat(draft.layout().size()).isEqualTo(8);
    assertThat(Made.guessesOf(draft))
        .containsAtLeast("magic 0+4", "length 4+4", "records[0] text 20+12");
    assertThat(Document.wrap(draft.layout(), samples.get(4)).value("records[30].integer0").asLong())
        .isEqualTo(samples.get(4).getInt(8 + 30 * 24));
  }

  @ParameterizedTest
  @ValueSource(booleans = {true, false})
  void checksumOfRecordsIsDraftedOnlyIfItHoldsInEveryOne(boolean allRight) {
    List<ByteBuffer> one =
        Made.samples(
            1,
            6_000 * 28,
            ByteOrder.LITTLE_ENDIAN,
            (sample, random) -> {
              for (int index = 0; index < 6_000; index++) {
                putRecord(sample, random);
                CRC32 crc = new CRC32();
                crc.update(sample.array(), 28 * index, 24);
                sample.putInt((int) crc.getValue() + (allRight || index != 3_000 ? 0 : 1));
              }
            });

    assertThat(Made.guessesOf(Made.draft(one)).contains("records0[0] checksum 24+4"))
        .isEqualTo(allRight);
  }
}
