package dev.slotwise.benchmarks.work;

import dev.slotwise.benchmarks.contenders.Contender;
import dev.slotwise.caesar2.save.GameStateReader;
import dev.slotwise.caesar2.save.SaveGameReader;
import dev.slotwise.caesar2.save.SaveGameWriter;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.ByteBuffer;
import java.util.List;
import java.util.Objects;
import java.util.Random;
import java.util.stream.Stream;

/** The input. */
public final class Saves {
  private Saves() {}

  /** Returns the save of noise that the build has made. */
  public static byte[] noise() {
    try (InputStream in = Objects.requireNonNull(Saves.class.getResourceAsStream("/noise.sav"))) {
      return in.readAllBytes();
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  /** Returns the values for editing the citizens. */
  public static int[] citizenValues() {
    return new Random(2).ints(Contender.CITIZENS + 3, 0, Contender.CITY_SIDE).toArray();
  }

  static byte[] noise(int size) {
    byte[] bytes = new byte[size];
    new Random(1).nextBytes(bytes);
    return bytes;
  }

  static List<GameStateReader> viewsOfAnArray() {
    byte[] array = noise();
    return List.of(SaveGameReader.wrap(array).state(), SaveGameWriter.wrap(array).state());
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
