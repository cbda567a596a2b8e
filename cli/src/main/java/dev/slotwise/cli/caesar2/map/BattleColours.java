package dev.slotwise.cli.caesar2.map;

import dev.slotwise.caesar2.save.BattleCell;
import dev.slotwise.caesar2.save.BattleGround;
import dev.slotwise.caesar2.save.BattleSide;
import dev.slotwise.caesar2.save.Figure;
import dev.slotwise.caesar2.save.GameStateOffsets;
import dev.slotwise.caesar2.save.GameStateReader;
import dev.slotwise.cli.caesar2.picture.Colouring;
import dev.slotwise.cli.caesar2.picture.Swatch;
import dev.slotwise.cli.caesar2.picture.Tile;
import java.util.List;
import java.util.Optional;

/** Colours the battlefield's ground, and marks its figures by side. */
record BattleColours(GameStateReader state) implements Colouring {
  private static final Swatch OPEN = Swatch.of("Open ground", 0x6B9E55);
  private static final Swatch FALLEN = Swatch.of("Fallen soldiers", 0x6E4424);
  private static final Swatch UNKNOWN = Swatch.of("Unknown ground", 0xF2A0C8);
  private static final Swatch OURS = Swatch.mark("Your soldiers", 0xFF7A7A);
  private static final Swatch THEIRS = Swatch.mark("Enemy soldiers", 0x111111);
  private static final Swatch MISSILE = Swatch.mark("Missile", 0xFFFFFF);

  @Override
  public String caption() {
    return state.figureList().stream().anyMatch(Figure::exists)
        ? "The current battle, or the end of the last one"
        : "No soldiers are on the field";
  }

  @Override
  public List<Swatch> legend() {
    return List.of(OPEN, FALLEN, UNKNOWN, OURS, THEIRS, MISSILE);
  }

  @Override
  public Tile tileAt(int y, int x) {
    BattleCell cell = state.battleMap(y, x);
    Swatch terrain =
        cell.terrain()
            .map(kind -> kind == BattleGround.OPEN_GROUND ? OPEN : FALLEN)
            .orElse(UNKNOWN);
    Tile ground = Tile.plain(terrain.colour());
    int slot = cell.figure();
    if (slot > 0 && slot < GameStateOffsets.FIGURE_LIST_COUNT && state.figureList(slot).exists()) {
      return ground.marked(
          state.figureList(slot).owner().equals(Optional.of(BattleSide.ENEMY)) ? THEIRS : OURS);
    }
    return cell.arrow() == 0 ? ground : ground.marked(MISSILE);
  }
}
