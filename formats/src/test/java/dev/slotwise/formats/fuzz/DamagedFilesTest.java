package dev.slotwise.formats.fuzz;

import static com.google.common.truth.Truth.assertWithMessage;

import dev.slotwise.formats.Format;
import dev.slotwise.formats.samples.Samples;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class DamagedFilesTest {
  private static final int ROUNDS = Integer.getInteger("formats.rounds", 40);

  /** Lengths and offsets go wrong most at these. */
  private static final int[] EDGES = {0, 1, -1, 0x7F, 0xFFFF, Integer.MAX_VALUE, Integer.MIN_VALUE};

  @TempDir Path folder;

  @ParameterizedTest
  @EnumSource
  void damageGivesOnlyDocumentedErrors(Format format) throws Exception {
    FormatFuzzTarget target = new FormatFuzzTarget(format);
    List<byte[]> samples = new ArrayList<>();
    for (Path sample : Samples.of(format, folder)) {
      samples.add(Files.readAllBytes(sample));
      assertWithMessage("%s can be sealed", sample)
          .that(target.run(Files.readAllBytes(sample)))
          .isTrue();
    }
    Random random = new Random(format.ordinal());
    for (int round = 0; round < ROUNDS; round++) {
      target.run(damaged(samples.get(round % samples.size()), random));
    }
  }

  private static byte[] damaged(byte[] sample, Random random) {
    ByteBuffer file = ByteBuffer.wrap(sample.clone());
    int places = sample.length - Integer.BYTES;
    for (int wounds = random.nextInt(4); wounds >= 0; wounds--) {
      // Headers and directories lie near one end or the other.
      int fromEnd = random.nextInt(Math.min(places, 32 << random.nextInt(8)));
      int at = random.nextBoolean() ? fromEnd : places - fromEnd;
      if (random.nextBoolean()) {
        file.put(at, (byte) random.nextInt());
      } else {
        file.order(random.nextBoolean() ? ByteOrder.BIG_ENDIAN : ByteOrder.LITTLE_ENDIAN);
        file.putInt(at, EDGES[random.nextInt(EDGES.length)]);
      }
    }
    return Arrays.copyOf(
        file.array(), random.nextInt(5) == 0 ? random.nextInt(places) : sample.length);
  }
}
