package dev.slotwise.caesar2.save;

import static com.google.common.truth.Truth.assertThat;
import static com.google.common.truth.Truth.assertWithMessage;

import dev.slotwise.caesar2.save.FactTables.CodeRange;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.function.ToIntFunction;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** Compares every coded slot with the table of codes, code by code. */
class CodesTest {
  private final byte[] bytes = new byte[FactTables.SAVE_SIZE];
  private final SaveGameWriter save = SaveGameWriter.wrap(bytes);

  static Stream<ExpectedValue> codedValues() {
    return ExpectedModel.VALUES.stream().filter(value -> value.codeSet().isPresent());
  }

  @Test
  void everySetIsUsedByASlotExceptTheDutiesWhichIndexAnArray() {
    Stream<String> used = codedValues().map(value -> value.codeSet().orElseThrow()).distinct();

    assertThat(Stream.concat(used, Stream.of("pleb_duty")).toList())
        .containsExactlyElementsIn(
            FactTables.CODES.stream().map(CodeRange::set).distinct().toList());
  }

  @ParameterizedTest
  @MethodSource("codedValues")
  void knownCodeReadsAsItsNameAndAnyOtherAsEmpty(ExpectedValue value) {
    List<CodeRange> ranges = FactTables.codesOf(value.codeSet().orElseThrow());
    Place place = value.last();
    for (long code : codesToTry(value, ranges)) {
      place.encode(bytes, code);
      Optional<String> expected =
          ranges.stream()
              .filter(range -> range.first() <= code && code <= range.last())
              .map(range -> JavaNames.constant(range.name()))
              .findFirst();

      assertWithMessage("code %s", code)
          .that(place.getConstant(save).map(Object::toString))
          .isEqualTo(expected);
    }
  }

  @ParameterizedTest
  @MethodSource("codedValues")
  void everyConstantIsInTheTableAndWritesItsFirstCode(ExpectedValue value) {
    List<CodeRange> ranges = FactTables.codesOf(value.codeSet().orElseThrow());
    Place place = value.last();
    place.encode(bytes, ranges.get(0).first());
    for (Object constant : place.getConstant(save).orElseThrow().getClass().getEnumConstants()) {
      place.setConstant(save, constant);
      Optional<Long> firstCode =
          ranges.stream()
              .filter(range -> JavaNames.constant(range.name()).equals(constant.toString()))
              .map(range -> (long) range.first())
              .findFirst();

      assertWithMessage("%s", constant).that(firstCode).hasValue(place.decode(bytes));
    }
  }

  @Test
  void indexOfAConstantIsItsCode() {
    assertIndexes("pleb_duty", PlebDuty.values(), PlebDuty::index);
    assertIndexes("goods", Goods.values(), Goods::index);
    assertIndexes("province", Province.values(), Province::index);
  }

  @Test
  void footprintKnowsItsSide() {
    for (CodeRange range : FactTables.codesOf("city_footprint")) {
      int side = CityFootprint.valueOf(JavaNames.constant(range.name())).side();

      assertThat(side + "x" + side).isEqualTo(range.name());
    }
  }

  private static <E> void assertIndexes(String set, E[] constants, ToIntFunction<E> index) {
    assertThat(
            Arrays.stream(constants)
                .map(constant -> constant + "=" + index.applyAsInt(constant))
                .toList())
        .containsExactlyElementsIn(
            FactTables.codesOf(set).stream()
                .map(range -> JavaNames.constant(range.name()) + "=" + range.first())
                .toList());
  }

  /** All that fit a byte, the slot's extremes, and both sides of each end of each range. */
  private static long[] codesToTry(ExpectedValue value, List<CodeRange> ranges) {
    LongStream edges =
        ranges.stream()
            .flatMapToLong(
                range ->
                    LongStream.of(
                        range.first() - 1L, range.first(), range.last(), range.last() + 1L));
    return Stream.of(
            LongStream.rangeClosed(-128, 255), LongStream.of(value.min(), value.max()), edges)
        .flatMapToLong(codes -> codes)
        .filter(code -> value.min() <= code && code <= value.max())
        .distinct()
        .toArray();
  }
}
