package dev.slotwise.inspect.infer;

import static com.google.common.truth.Truth.assertThat;

import dev.slotwise.inspect.Document;
import dev.slotwise.schema.Endian;
import dev.slotwise.schema.Slot;
import dev.slotwise.schema.ValueType.TextType;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Iterator;
import java.util.List;
import java.util.Random;
import java.util.zip.CRC32;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;

class HeadersTest {
  private static final List<String> NAMES =
      List.of("Livia", "Marcus", "Octavia", "Titus", "Cornelia", "Gaius", "Julia");

  @ParameterizedTest
  @EnumSource(Endian.class)
  void everyKindOfFieldIsFoundInEitherOrder(Endian order) {
    List<ByteBuffer> samples =
        Made.samples(
            20,
            64,
            order == Endian.BIG_ENDIAN ? ByteOrder.BIG_ENDIAN : ByteOrder.LITTLE_ENDIAN,
            (sample, random) -> {
              sample
                  .put("SAVE".getBytes(StandardCharsets.US_ASCII))
                  .putInt(random.nextInt(200_000));
              sample
                  .putShort((short) (random.nextInt(1_000) - 500))
                  .put((byte) random.nextInt(3))
                  .put((byte) (0x80 | (random.nextInt(2) << 4)));
              sample
                  .putFloat(random.nextFloat() * 100)
                  .putInt(1_600_000_000 + random.nextInt(50_000_000));
              sample.put(
                  Arrays.copyOf(
                      NAMES.get(random.nextInt(NAMES.size())).getBytes(StandardCharsets.US_ASCII),
                      12));
              sample.put(
                  "%07d\0"
                      .formatted(900_000 + random.nextInt(99_999))
                      .getBytes(StandardCharsets.US_ASCII));
              sample.putLong(1_600_000_000_000L + random.nextInt(2_000_000_000));
              Made.noise(sample, 12, random);
              CRC32 crc = new CRC32();
              crc.update(sample.array(), 0, 60);
              sample.putInt((int) crc.getValue());
            });

    Draft draft = Made.draft(samples);

    assertThat(Made.guessesOf(draft))
        .containsExactly(
            "magic 0+4",
            "integer 4+4",
            "integer 8+2",
            "code 10+1",
            "flags 11+1",
            "float 12+4",
            "time 16+4",
            "text 20+12",
            "integer 32+8",
            "time 40+8",
            "checksum 60+4")
        .inOrder();
    assertThat(draft.layout().order()).hasValue(order);
    Document first = Document.wrap(draft.layout(), samples.get(0));
    assertThat(first.value("integer8").asLong()).isEqualTo(samples.get(0).getShort(8));
    assertThat(first.value("time40").asInstant().toEpochMilli())
        .isEqualTo(samples.get(0).getLong(40));
    assertThat(first.value("integer32").asLong())
        .isEqualTo(
            Long.parseLong(new String(samples.get(0).array(), 32, 7, StandardCharsets.US_ASCII)));
    draft.layout().slots().forEach(slot -> assertThat(slot.doc()).startsWith("A guess: "));
  }

  @Test
  void textsOfOtherKindsKeepTheirCharsetAndPadding() {
    List<ByteBuffer> samples =
        Made.samples(
            12,
            56,
            ByteOrder.LITTLE_ENDIAN,
            (sample, random) -> {
              sample.put(
                  "%-12s"
                      .formatted(NAMES.get(random.nextInt(7)))
                      .getBytes(StandardCharsets.US_ASCII));
              sample.put(
                  Arrays.copyOf(
                      ("Jörg " + NAMES.get(random.nextInt(7))).getBytes(StandardCharsets.UTF_8),
                      20));
              sample.put(
                  Arrays.copyOf(
                      NAMES.get(random.nextInt(7)).getBytes(StandardCharsets.UTF_16LE), 24));
            });

    assertThat(
            Made.draft(samples).layout().slots().stream()
                .map(
                    slot ->
                        slot.span()
                            + " "
                            + (slot.type() instanceof TextType text
                                ? text.charset() + " " + text.pad()
                                : slot.kind())))
        .containsExactly("0..11 US-ASCII SPACE", "12..31 UTF-8 NUL", "32..55 UTF-16LE NUL");
  }

  @Test
  void uuidAndDosTimeAreFound() {
    List<ByteBuffer> samples =
        Made.samples(
            24,
            20,
            ByteOrder.BIG_ENDIAN,
            (sample, random) -> {
              sample
                  .putLong((random.nextLong() & ~0xF000L) | 0x4000)
                  .putLong((random.nextLong() >>> 2) | Long.MIN_VALUE);
              int date =
                  ((15 + random.nextInt(5)) << 9)
                      | ((1 + random.nextInt(12)) << 5)
                      | (1 + random.nextInt(28));
              sample
                  .putShort((short) date)
                  .putShort(
                      (short)
                          ((random.nextInt(24) << 11)
                              | (random.nextInt(60) << 5)
                              | random.nextInt(30)));
            });

    assertThat(
            Made.draft(samples).layout().slots().stream()
                .map(slot -> slot.span() + " " + slot.kind()))
        .containsExactly("0..15 UUID", "16..19 DOS_TIME");
  }

  @Test
  void lengthAndCountFollowTheSizeAndTheDraftOpensEveryLength() {
    Random random = new Random(1);
    List<ByteBuffer> samples = new ArrayList<>();
    for (int i = 0; i < 10; i++) {
      int words = 20 + random.nextInt(400);
      ByteBuffer sample = ByteBuffer.allocate(8 + 4 * words).putInt(4 * words + 4).putInt(words);
      Made.noise(sample, 4 * words, random);
      samples.add(sample.clear());
    }

    Draft draft = Made.draft(samples);

    assertThat(Made.guessesOf(draft)).containsExactly("length 0+4", "length 4+4");
    assertThat(draft.slots().get(0).guess().evidence())
        .isEqualTo("it is the size less 4 in bytes.");
    assertThat(draft.slots().get(1).guess().evidence())
        .isEqualTo("it counts the size less 8 in steps of 4 bytes.");
    assertThat(draft.remarks().get(0)).contains("read from the front");
  }

  @Test
  void constantBytesAmongFieldsAreTold() {
    List<ByteBuffer> samples =
        Made.samples(
            10,
            12,
            ByteOrder.LITTLE_ENDIAN,
            (sample, random) ->
                sample
                    .putInt(random.nextInt(500))
                    .putInt(0xCAFE_BABE)
                    .putInt(random.nextInt(9_000)));

    assertThat(Made.guessesOf(Made.draft(samples)))
        .containsExactly("integer 0+4", "constant 4+4", "integer 8+4")
        .inOrder();
  }

  @ParameterizedTest
  @CsvSource({"1, 9000", "2, 9000", "3, 64", "5, 3000", "8, 500", "24, 2000", "200, 100"})
  void randomBytesGiveNoSlot(int count, int size) {
    Draft draft =
        Made.draft(
            Made.samples(
                count,
                size,
                ByteOrder.BIG_ENDIAN,
                (sample, random) -> Made.noise(sample, size, random)));

    assertThat(draft.slots()).isEmpty();
    assertThat(draft.remarks().get(draft.remarks().size() - 1)).contains("encrypted");
  }

  @Test
  void fewRandomWordsThatHappenToBeOrdinaryFloatsGiveNoSlot() {
    Iterator<Float> floats =
        List.of(-6.8939494E9f, 3.7666168f, 1.2345678E-5f, -77123.914f, 0.0034567892f, 5.5555513E7f)
            .iterator();

    Draft draft =
        Made.draft(
            Made.samples(
                6,
                400,
                ByteOrder.BIG_ENDIAN,
                (sample, random) -> {
                  Made.noise(sample, 200, random);
                  Made.noise(sample.putFloat(floats.next()), 196, random);
                }));

    assertThat(draft.slots()).isEmpty();
  }

  @Test
  void repeatingPatternHasNoChecksum() {
    List<ByteBuffer> patterns = new ArrayList<>();
    for (int row = 0; row < 3; row++) {
      ByteBuffer pattern = ByteBuffer.allocate(99_999);
      while (pattern.hasRemaining()) {
        pattern.put((byte) (1 + row)).put((byte) 2).put((byte) (0x41 + row));
      }
      patterns.add(pattern.clear());
    }

    assertThat(Made.draft(patterns).layout().slots().stream().map(Slot::name))
        .containsExactly("records0");
  }

  @Test
  void runningTextGivesNoSlot() {
    List<ByteBuffer> letters =
        Made.samples(
            3,
            5_000,
            ByteOrder.BIG_ENDIAN,
            (sample, random) -> {
              while (sample.hasRemaining()) {
                sample.put(
                    (byte)
                        (random.nextInt(6) == 0
                            ? " \n".charAt(random.nextInt(9) / 8)
                            : 'a' + random.nextInt(26)));
              }
            });

    assertThat(Made.guessesOf(Made.draft(letters))).isEmpty();
  }

  @Test
  void randomBytesThatSomeSamplesShareOrLackGiveNoSlot() {
    List<ByteBuffer> versions =
        Made.samples(
            3, 2_000, ByteOrder.BIG_ENDIAN, (sample, random) -> Made.noise(sample, 2_000, random));
    List<ByteBuffer> samples =
        Made.samples(
            20,
            2_100,
            ByteOrder.BIG_ENDIAN,
            (sample, random) -> {
              Made.noise(sample, 100, random);
              int version = random.nextInt(5);
              sample.put(version < 3 ? versions.get(version).array() : new byte[2_000]);
            });

    assertThat(Made.guessesOf(Made.draft(samples))).isEmpty();
  }
}
