package dev.slotwise.benchmarks.inference;

import static com.google.common.truth.Truth.assertThat;
import static dev.slotwise.benchmarks.inference.Stored.BIG_ENDIAN;

import dev.slotwise.schema.Span;
import java.nio.ByteBuffer;
import java.util.HexFormat;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class BoundariesTest {
  /** Two constants, two numbers that vary in their low bytes, and a byte past the header. */
  private static final Corpus HEADERS =
      corpus(
          Truth.HEADER.then(2, BIG_ENDIAN, "magic", "version", "width", "height"),
          "cafe 0001 0010 0020 11",
          "cafe 0001 0030 0040 22");

  /** The last two fields vary only from one record to the next. */
  private static final Corpus RECORDS =
      corpus(
          Truth.RECORD.then(2, BIG_ENDIAN, "id").then(1, BIG_ENDIAN, "x", "y"),
          "0001 05 06  0002 07 08",
          "0003 05 06  0004 07 08  0005 09 0a");

  static Corpus corpus(Truth truth, String... files) {
    return new Corpus(
        "test",
        truth,
        Stream.of(files)
            .map(hex -> ByteBuffer.wrap(HexFormat.of().parseHex(hex.replace(" ", ""))))
            .toList());
  }

  private static Boundaries score(Corpus corpus, Span... slots) {
    return Boundaries.of(corpus, List.of(slots));
  }

  @Test
  void constantNeighboursAreOneTrueField() {
    assertThat(score(HEADERS).real()).containsExactly(4, 6);
  }

  @Test
  void constantNeighboursAreOneDraftedField() {
    Boundaries found = score(HEADERS, new Span(0, 1), new Span(1, 3), new Span(4, 2));
    assertThat(found.drafted()).containsExactly(4, 6);
  }

  @Test
  void aConstantGapJoinsTheConstantsBesideIt() {
    assertThat(score(HEADERS, new Span(0, 1), new Span(3, 1)).drafted()).containsExactly(4);
  }

  @Test
  void aBoundaryThatIsOneByteOffIsBothInventedAndMissed() {
    Boundaries found = score(HEADERS, new Span(0, 5), new Span(5, 1));
    assertThat(found.invented()).containsExactly(5);
    assertThat(found.missed()).containsExactly(4);
  }

  @Test
  void precisionIsOfTheDraftedAndRecallOfTheTrue() {
    Boundaries found = score(HEADERS, new Span(5, 1), new Span(7, 1));
    assertThat(found.precision()).isEqualTo(new Share(1, 3));
    assertThat(found.recall()).isEqualTo(new Share(1, 2));
  }

  @Test
  void theEdgesOfTheHeaderAndWhatFollowsItAreNotCounted() {
    assertThat(score(HEADERS, new Span(0, 8), new Span(8, 1)).drafted()).isEmpty();
  }

  @Test
  void aFieldThatVariesOnlyBetweenRecordsIsNoConstant() {
    assertThat(score(RECORDS).real()).containsExactly(2, 3);
  }

  @Test
  void eachBoundaryOfARecordCountsOnceFromWhicheverRecordHasIt() {
    Boundaries found = score(RECORDS, new Span(0, 2), new Span(4, 2), new Span(9, 1));
    assertThat(found.drafted()).containsExactly(1, 2);
  }

  @Test
  void aDraftWithoutSlotsMeetsNoTargetForPrecision() {
    assertThat(score(HEADERS).precision().reaches(90)).isFalse();
  }

  @Test
  void poolingAddsCountsAndDoesNotRoundUp() {
    assertThat(new Share(1, 2).plus(new Share(8, 8)).reaches(90)).isTrue();
    assertThat(new Share(8999, 10_000).reaches(90)).isFalse();
  }
}
