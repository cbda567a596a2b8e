package dev.slotwise.benchmarks.inference;

import dev.slotwise.caesar2.save.CellRefs;
import dev.slotwise.caesar2.save.CitizenType;
import dev.slotwise.caesar2.save.Direction;
import dev.slotwise.caesar2.save.GameStateOffsets;
import dev.slotwise.caesar2.save.GameStateWriter;
import dev.slotwise.caesar2.save.Month;
import dev.slotwise.caesar2.save.SampleSave;
import dev.slotwise.caesar2.save.SaveGameWriter;
import java.nio.ByteBuffer;
import java.util.SplittableRandom;

/** Imitates a game of Caesar II that goes on from the sample save, and is saved now and then. */
final class Game {
  private static final int CITY_SIDE = 80;

  private final SplittableRandom random = new SplittableRandom(1);
  private final SaveGameWriter save = SampleSave.create();
  private final GameStateWriter state = save.state();

  /** Returns a file of the next few saves, one after another. */
  ByteBuffer saves(int count) {
    ByteBuffer file = ByteBuffer.allocate(count * save.asByteBuffer().remaining());
    for (int i = 0; i < count; i++) {
      keepAccounts();
      moveCitizens();
      changeCity();
      file.put(save.asByteBuffer());
    }
    return file.flip();
  }

  private void keepAccounts() {
    int years = random.nextInt(2);
    state
        .setYear(state.year() + years)
        .setYearsElapsed(state.yearsElapsed() + years)
        .setMonth(oneOf(Month.values()))
        .setRandseed(random.nextInt(Integer.MAX_VALUE))
        .setDenarii(state.denarii() + random.nextInt(-900, 1200))
        .setPlayersDenarii(state.playersDenarii() + random.nextInt(120))
        .setPopulation(state.population() + random.nextInt(-20, 150))
        .setPopTaxRate(random.nextInt(4, 10))
        .setEmploymentRate(random.nextInt(80, 101))
        .setPeaceRating(random.nextInt(40, 80))
        .setProsperityRating(random.nextInt(30, 60));
  }

  private void moveCitizens() {
    int walking = random.nextInt(20, GameStateOffsets.CITIZEN_LIST_COUNT);
    for (int slot = 1; slot < GameStateOffsets.CITIZEN_LIST_COUNT; slot++) {
      int y = random.nextInt(CITY_SIDE);
      int x = random.nextInt(CITY_SIDE);
      state.citizenList(slot).setExists(slot < walking);
      if (slot < walking) {
        state
            .citizenList(slot)
            .setType(oneOf(CitizenType.values()))
            .setWorldDir(oneOf(Direction.values()))
            .setY(y)
            .setX(x)
            .setMapRef(CellRefs.city(y, x))
            .setDestY(random.nextInt(CITY_SIDE))
            .setDestX(random.nextInt(CITY_SIDE))
            .setStateTimer(random.nextInt(40));
      }
    }
  }

  private void changeCity() {
    for (int left = random.nextInt(200, 800); left > 0; left--) {
      int y = random.nextInt(CITY_SIDE - 1);
      int x = random.nextInt(CITY_SIDE);
      // What is built spreads to the next cell.
      state.setCityMap(y, x, state.cityMap(y + 1, x));
      state.cityMap(y, x).setLandValue(random.nextInt(64)).setRoad(random.nextInt(6) == 0);
    }
  }

  private <T> T oneOf(T[] choices) {
    return choices[random.nextInt(choices.length)];
  }
}
