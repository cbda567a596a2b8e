package dev.slotwise.benchmarks;

import static com.google.common.truth.Truth.assertThat;
import static org.junit.jupiter.api.Assertions.assertThrows;

import dev.slotwise.benchmarks.contenders.Contender;
import dev.slotwise.benchmarks.contenders.Library;
import dev.slotwise.benchmarks.contenders.Storage;
import dev.slotwise.benchmarks.contenders.WritingContender;
import dev.slotwise.benchmarks.work.ListWork;
import dev.slotwise.benchmarks.work.MixedWork;
import dev.slotwise.benchmarks.work.NestedWork;
import dev.slotwise.benchmarks.work.Saves;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.Collections;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;

/** A time means nothing unless every contender does the same work. */
class SameAnswersTest {
  private final byte[] save = Saves.noise();

  static Stream<Arguments> contenders() {
    return Stream.of(Library.values())
        .flatMap(
            library -> Stream.of(Storage.values()).map(storage -> Arguments.of(library, storage)));
  }

  static Stream<Arguments> writers() {
    return contenders().filter(arguments -> arguments.get()[0] != Library.KAITAI);
  }

  @ParameterizedTest
  @MethodSource("contenders")
  void readsGiveTheSameNumbers(Library library, Storage storage) {
    Contender contender = library.open(save, storage);

    assertThat(contender.openAndReadOne()).isEqualTo(littleEndian(save).getInt(207_340));
    assertThat(List.of(contender.scanByIndex(), contender.scanForEach(), contender.openAndScan()))
        .isEqualTo(Collections.nCopies(3, citySum()));
    assertThat(contender.readEverything())
        .isEqualTo(Library.BY_HAND.open(save, Storage.ARRAY).readEverything());
  }

  @Test
  void readingEverythingMissesOnlyTheGaps() {
    byte[] zeros = new byte[save.length];
    long seen = 0;
    // A prime step meets every byte of every kind of record.
    int step = 101;
    for (int at = 0; at < zeros.length; at += step) {
      zeros[at] = 1;
      seen += Library.BY_HAND.open(zeros, Storage.ARRAY).readEverything() != 0 ? 1 : 0;
      zeros[at] = 0;
    }

    // The fact tables mark 10,450 bytes as unused.
    assertThat((double) seen * step / zeros.length).isWithin(0.01).of(1 - 10_450.0 / zeros.length);
  }

  @ParameterizedTest
  @MethodSource("writers")
  void editsGiveTheSameBytes(Library library, Storage storage) throws IOException {
    int[] values = Saves.citizenValues();
    ByteBuffer expected = littleEndian(save.clone());
    for (int i = 0, at = 4_566; i < 201; i++, at += 58) {
      expected
          .put(at + 4, (byte) values[i])
          .put(at + 5, (byte) values[i + 1])
          .putInt(at + 6, values[i + 2])
          .putShort(at + 46, (short) values[i + 3]);
    }
    WritingContender contender = (WritingContender) library.open(save, storage);
    ByteArrayOutputStream rewritten = new ByteArrayOutputStream();

    contender.editCitizens(values);
    contender.rewrite(new ByteArrayInputStream(save), -7, rewritten);

    assertThat(contender.bytes()).isEqualTo(expected.array());
    assertThat(rewritten.toByteArray())
        .isEqualTo(littleEndian(save.clone()).putInt(207_340, -7).array());
  }

  @Test
  void measuredEditStillChecksItsValues() {
    int[] values = Saves.citizenValues();
    values[100] = 128;

    assertThrows(
        IllegalArgumentException.class,
        () -> ((WritingContender) Library.SLOTWISE.open(save, Storage.ARRAY)).editCitizens(values));
  }

  @Test
  void mixedLoopAndListAgreeToo() {
    for (boolean arraysOnly : List.of(true, false)) {
      MixedWork mixed = new MixedWork();
      mixed.arraysOnly = arraysOnly;
      mixed.open();
      for (int view = 0; view < 6; view++) {
        assertThat(mixed.scanByIndex()).isEqualTo(citySum());
      }
      for (int view = 0; view < 6; view++) {
        assertThat(mixed.scanForEach()).isEqualTo(citySum());
      }
    }
    assertThat(new NestedWork().byHand()).isEqualTo(citySum());
    ListWork list = new ListWork();
    list.records = 64_000;
    list.fill();
    assertThat(list.slotwise()).isEqualTo(list.byHand());
  }

  private int citySum() {
    return IntStream.range(0, 6_400)
        .map(cell -> 50_395 + 20 * cell)
        .map(at -> Byte.toUnsignedInt(save[at + 1]) + save[at + 15])
        .sum();
  }

  private static ByteBuffer littleEndian(byte[] bytes) {
    return ByteBuffer.wrap(bytes).order(ByteOrder.LITTLE_ENDIAN);
  }
}
