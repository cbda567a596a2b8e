package dev.slotwise.caesar2.sample;

import static dev.slotwise.caesar2.sample.SampleCity.CROSS_STREET_X;
import static dev.slotwise.caesar2.sample.SampleCity.HIGH_STREET_Y;

import dev.slotwise.caesar2.save.CellRefs;
import dev.slotwise.caesar2.save.CitizenState;
import dev.slotwise.caesar2.save.CitizenType;
import dev.slotwise.caesar2.save.Direction;
import dev.slotwise.caesar2.save.GameStateWriter;
import java.util.List;

/** Puts a few citizens on the two main streets of the sample's city. */
final class SampleWalkers {
  private static final int WALKING_SPEED = 5;

  private record Walker(CitizenType type, CitizenState doing, Direction facing, int y, int x) {}

  private static final List<Walker> WALKERS =
      List.of(
          new Walker(
              CitizenType.FORUM_CLERK,
              CitizenState.COLLECTING_TAX,
              Direction.NORTH,
              33,
              CROSS_STREET_X),
          new Walker(
              CitizenType.FORUM_CLERK,
              CitizenState.COLLECTING_TAX,
              Direction.SOUTH,
              47,
              CROSS_STREET_X),
          new Walker(
              CitizenType.MARKET_TRADER, CitizenState.TRADING, Direction.WEST, HIGH_STREET_Y, 41),
          new Walker(
              CitizenType.VIGILE, CitizenState.VIGILE_PATROL, Direction.EAST, HIGH_STREET_Y, 28),
          new Walker(
              CitizenType.SOLDIER, CitizenState.ARMY_PATROL, Direction.EAST, HIGH_STREET_Y, 19),
          new Walker(
              CitizenType.WORKER,
              CitizenState.SEEKING_BUSINESS,
              Direction.WEST,
              HIGH_STREET_Y,
              64));

  private SampleWalkers() {}

  static void place(GameStateWriter state) {
    int slot = 1; // The game keeps slot 0 free.
    for (Walker walker : WALKERS) {
      state
          .citizenList(slot)
          .setExists(true)
          .setType(walker.type())
          .setStateIdx(walker.doing())
          .setWorldDir(walker.facing())
          .setX(walker.x())
          .setY(walker.y())
          .setDestX(walker.x())
          .setDestY(walker.y())
          .setMapRef(CellRefs.city(walker.y(), walker.x()))
          .setOnRoad(1)
          .setSpeed(WALKING_SPEED)
          .setNameId(slot);
      state.cityMap(walker.y(), walker.x()).setCitizenA(slot);
      slot++;
    }
    state.setRomanNameCount(slot);
  }
}
