package dev.slotwise.inspect.infer;

import static com.google.common.truth.Truth.assertThat;
import static org.junit.jupiter.api.Assertions.assertThrows;

import dev.slotwise.inspect.Document;
import dev.slotwise.inspect.InspectException;
import dev.slotwise.schema.Slot;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.charset.StandardCharsets;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class KnownValuesAndLimitsTest {
  private final List<ByteBuffer> samples =
      Made.samples(
          6,
          800,
          ByteOrder.BIG_ENDIAN,
          (sample, random) ->
              IntStream.range(0, 400)
                  .forEach(index -> sample.putShort((short) random.nextInt(3_000))));

  private Known known(String name, Function<ByteBuffer, Object> value) {
    return new Known(
        name, samples.stream().map(value.andThen(any -> Optional.of(any.toString()))).toList());
  }

  @Test
  void knownValueIsNamedAndCutsTheArrayAroundIt() {
    Draft draft = Made.draft(samples, known("funds", sample -> sample.getInt(400)));

    assertThat(Made.guessesOf(draft))
        .containsExactly("array 0+400", "known 400+4", "array 404+396")
        .inOrder();
    assertThat(Document.wrap(draft.layout(), samples.get(2)).value("funds").asLong())
        .isEqualTo(samples.get(2).getInt(400));
  }

  @Test
  void valueThatIsNowhereOrEverywhereGetsARemarkAndNoSlot() {
    Known seven =
        new Known(
            "seven",
            Stream.concat(Stream.of(Optional.of("7")), Stream.generate(Optional::<String>empty))
                .limit(6)
                .toList());

    Draft draft =
        Made.draft(
            samples,
            known("lost", sample -> 987_654_321 + sample.get(1)),
            seven,
            new Known("blank", Collections.nCopies(6, Optional.empty())));

    assertThat(Made.guessesOf(draft)).containsExactly("array 0+800");
    assertThat(draft.remarks()).hasSize(3);
    assertThat(draft.remarks().get(0)).startsWith("lost is found nowhere");
    assertThat(draft.remarks().get(1))
        .matches("seven gets no slot, since it fits in \\d+ places, which may be chance.*");
    assertThat(draft.remarks().get(2)).isEqualTo("blank has no value for any sample.");
  }

  @Test
  void valueWithCopiesIsNamedOnceAndTheCopiesAreTold() {
    samples.forEach(sample -> sample.putInt(600, sample.getInt(400)));

    Draft draft =
        Made.draft(
            samples,
            known("funds", sample -> sample.getInt(400)),
            known("again", sample -> sample.getInt(400)));

    assertThat(draft.remarks())
        .containsExactly(
            "funds is found in 2 places, and named at the likeliest, offset 400. Use find to see the others.",
            "again gets no slot, since it lies at offset 400, where funds is too.");
  }

  @Test
  void givenNameWinsOverOneThatTheDraftWouldUse() {
    List<ByteBuffer> uneven =
        IntStream.range(0, 6).mapToObj(row -> samples.get(row).slice(0, 701 + row)).toList();

    Draft draft =
        Made.draft(
            uneven,
            known("rest", sample -> sample.getInt(400)),
            known("array0", sample -> sample.getInt(500)));

    assertThat(draft.layout().members().stream().map(Slot::name))
        .containsExactly("rest", "array404", "array0", "array504", "restOfFile");
  }

  @Test
  void equalSamplesCountAsOne() {
    assertThat(Made.draft(List.of(samples.get(0), samples.get(0))).remarks().get(0))
        .startsWith("The samples are all equal, so nothing tells a number from a constant");
    assertThat(Made.draft(List.of(samples.get(0), samples.get(1), samples.get(0))).remarks())
        .containsExactly("Only 2 of the 3 samples differ.");
  }

  @Test
  void emptySampleIsRefused() {
    assertThat(
            assertThrows(
                InspectException.class,
                () -> Made.draft(List.of(samples.get(0), ByteBuffer.allocate(0)))))
        .hasMessageThat()
        .contains("empty");
  }

  @Test
  void limitsAreToldFromTheLengthsAlone() {
    Inference.requireWithinLimits(Collections.nCopies(16, 16L << 20));
    Inference.requireWithinLimits(List.of(100L, 200L << 20));
    Map.of(
            List.of((16L << 20) + 1),
            "16 MiB",
            Collections.nCopies(17, 16L << 20),
            "256 MiB",
            Collections.nCopies(4_097, 1L),
            "4096",
            List.<Long>of(),
            "not 0")
        .forEach(
            (lengths, limit) ->
                assertThat(
                        assertThrows(
                            InspectException.class, () -> Inference.requireWithinLimits(lengths)))
                    .hasMessageThat()
                    .contains(limit));
  }

  @Test
  void longDraftKeepsItsStrongestSlots() {
    List<ByteBuffer> wordy =
        Made.samples(
            1,
            40_000,
            ByteOrder.BIG_ENDIAN,
            (sample, random) -> {
              for (int index = 0; index < 520; index++) {
                Made.noise(sample, 5 + random.nextInt(40), random);
                sample
                    .put((byte) 1)
                    .put("the quick brown fox jumps".getBytes(StandardCharsets.US_ASCII))
                    .put((byte) 1);
              }
            });

    Draft draft = Made.draft(wordy);

    assertThat(draft.layout().slots()).hasSize(500);
    assertThat(draft.remarks())
        .contains(
            "Draft gets the 500 strongest of 520 guesses. Draft its gaps again for the rest.");
  }
}
