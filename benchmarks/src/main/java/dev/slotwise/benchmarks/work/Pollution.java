package dev.slotwise.benchmarks.work;

import dev.slotwise.benchmarks.contenders.Contender;
import dev.slotwise.caesar2.save.CitizenReader;
import dev.slotwise.caesar2.save.CityCellReader;
import dev.slotwise.caesar2.save.GameStateReader;
import dev.slotwise.caesar2.save.GameStateWriter;
import java.nio.ByteBuffer;
import java.util.Iterator;
import java.util.List;

/**
 * What the rest of a real program does to the JIT's profiles: it uses the same accessors on every
 * kind of view and buffer, from loops of its own, before the measured loop first runs.
 */
final class Pollution {
  private static final int ROUNDS = 300;

  private Pollution() {}

  /** Returns a sum, so that the work cannot be dropped. */
  static long spread() {
    List<GameStateReader> views = Saves.everyKindOfView();
    long sum = 0;
    for (int round = 0; round < ROUNDS; round++) {
      for (GameStateReader view : views) {
        // A little of each in turn: a long loop would be compiled before it had met the others.
        sum +=
            read(view, round % Contender.CITY_SIDE)
                + readBuffer(view.asByteBuffer(), round)
                + reopen(view);
        if (view instanceof GameStateWriter writer) {
          write(writer);
        }
      }
    }
    return sum;
  }

  private static long read(GameStateReader state, int y) {
    long sum = state.denarii();
    for (int x = 0; x < Contender.CITY_SIDE; x++) {
      sum += state.cityMap(y, x).terrain() + state.cityMap(y, x).landValue();
    }
    Iterator<? extends CityCellReader> cells = state.cityMap().iterator();
    for (int i = 0; i < Contender.CITY_SIDE && cells.hasNext(); i++) {
      sum += cells.next().terrain();
    }
    for (CitizenReader citizen : state.citizenList().subList(0, 8)) {
      sum += citizen.x() + citizen.mapRef() + citizen.identityStamp();
    }
    for (int zone : state.fireZones()) {
      sum += zone;
    }
    return sum;
  }

  private static void write(GameStateWriter state) {
    for (int i = 0; i < Contender.CITY_SIDE; i++) {
      state.citizenList(i).setX(i).setY(i).setMapRef(i).setIdentityStamp(i);
    }
  }

  private static long readBuffer(ByteBuffer buffer, int at) {
    long sum = 0;
    for (int i = at; i < at + Contender.CITY_SIDE; i++) {
      sum += (long) buffer.get(i) + buffer.getShort(i) + buffer.getInt(i);
    }
    return sum;
  }

  private static long reopen(GameStateReader view) {
    return GameStateReader.wrap(view.asByteBuffer()).denarii();
  }
}
