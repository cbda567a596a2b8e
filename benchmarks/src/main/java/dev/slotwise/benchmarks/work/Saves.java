package dev.slotwise.benchmarks.work;

import dev.slotwise.benchmarks.contenders.Contender;
import dev.slotwise.caesar2.save.GameStateReader;
import dev.slotwise.caesar2.save.SaveGameOffsets;
import dev.slotwise.caesar2.save.SaveGameReader;
import dev.slotwise.caesar2.save.SaveGameWriter;
import java.nio.ByteBuffer;
import java.util.List;
import java.util.Random;
import java.util.stream.Stream;

/** The input. */
public final class Saves {
  private Saves() {}

  /** Returns a save of noise, in which reading a wrong byte would change any sum. */
  public static byte[] noise() {
    return noise(SaveGameOffsets.SIZE);
  }

  /** Returns the values for {@link Contender#editCitizens}. */
  public static int[] citizenValues() {
    return new Random(2).ints(Contender.CITIZENS + 3, 0, Contender.CITY_SIDE).toArray();
  }

  static byte[] noise(int size) {
    byte[] bytes = new byte[size];
    new Random(1).nextBytes(bytes);
    return bytes;
  }

  /** Returns every kind of view: readers and writers, of arrays and buffers, read-only ones too. */
  static List<GameStateReader> everyKindOfView() {
    byte[] array = noise();
    ByteBuffer direct = ByteBuffer.allocateDirect(array.length).put(0, array);
    return Stream.of(
            SaveGameReader.wrap(array),
            SaveGameWriter.wrap(array),
            SaveGameReader.wrap(ByteBuffer.wrap(array).asReadOnlyBuffer()),
            SaveGameReader.wrap(direct),
            SaveGameWriter.wrap(direct),
            SaveGameReader.wrap(direct.asReadOnlyBuffer()))
        .map(SaveGameReader::state)
        .toList();
  }
}
