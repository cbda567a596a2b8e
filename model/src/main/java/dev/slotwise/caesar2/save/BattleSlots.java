package dev.slotwise.caesar2.save;

import dev.slotwise.Count;
import dev.slotwise.Signed;
import dev.slotwise.Slot;
import java.util.Optional;

/** The current or last battle. */
public interface BattleSlots {
  /** Troop groups of the current or last battle; slot 0 stays empty. */
  @Slot(offset = 16_224, size = 3_978)
  @Count(51)
  Unit unitList(int index);

  /** Soldier figures of the current or last battle; slot 0 stays empty. */
  @Slot(offset = 20_202, size = 17_688)
  @Count(201)
  Figure figureList(int index);

  /** Missiles in flight in a battle; slot 0 stays empty. */
  @Slot(offset = 37_890, size = 9_045)
  @Count(201)
  Arrow arrowList(int index);

  /** First copy of {@link #ourBattleArmy}, which overwrites it on load. */
  @Slot(offset = 208_088, size = 2)
  @Signed
  int ourBattleArmyStale();

  /**
   * Scratch army index, saved only because of where it lies in memory. Known for DOS; uncertain on
   * Windows.
   */
  @Slot(offset = 208_090, size = 2)
  @Signed
  int enemyArmy();

  /** Army index of the enemy side; 25 for village defenders. */
  @Slot(offset = 208_092, size = 2)
  @Signed
  int theirBattleArmy();

  /**
   * Army index of the player's side; the later copy, which the game keeps. Known for DOS; uncertain
   * on Windows.
   */
  @Slot(offset = 208_094, size = 2)
  @Signed
  int ourBattleArmy();

  /** Stage of the current or last battle. */
  @Slot(offset = 208_334, size = 4)
  @Signed
  Optional<BattleState> battleState();

  /** The battlefield grid; x grows east and y south. */
  @Slot(offset = 208_338, size = 10_816)
  @Count({52, 52})
  BattleCell battleMap(int y, int x);

  /** Sets the men behind each figure: 5 at scale 0, more in bigger battles. */
  @Slot(offset = 219_190, size = 4)
  int battleScale();

  /** Player's men still in the battle. */
  @Slot(offset = 219_194, size = 4)
  int ourBattleMen();

  /** Player's men when the battle began. */
  @Slot(offset = 219_198, size = 4)
  int ourBattleStartMen();

  /** Enemy men still in the battle. */
  @Slot(offset = 219_202, size = 4)
  int theirBattleMen();

  /** Enemy men when the battle began. */
  @Slot(offset = 219_206, size = 4)
  int theirBattleStartMen();

  /** Routs on the player's side. A guess from its name. */
  @Slot(offset = 219_210, size = 4)
  int ourBattleRouts();

  /** Routs on the enemy side. A guess from its name. */
  @Slot(offset = 219_214, size = 4)
  int theirBattleRouts();

  /** Player's deployment: 0 defensive, otherwise attacking. */
  @Slot(offset = 219_218, size = 4)
  int ourBattleStance();

  /** Enemy deployment: 0 defensive, otherwise attacking. */
  @Slot(offset = 219_222, size = 4)
  int theirBattleStance();

  /** Counter towards an enemy retreat. A guess from its name. */
  @Slot(offset = 219_226, size = 4)
  int battleNpcRetreatCount();

  /** A retreat is under way. A guess from its name. */
  @Slot(offset = 219_230, size = 4)
  int retreatFlag();

  /** Ticks since the battle was decided; it ends after 50. */
  @Slot(offset = 219_242, size = 4)
  int battleOverCount();

  /** Overall morale of the player's side; 0 loses the battle. */
  @Slot(offset = 219_246, size = 4)
  int ourBattleMorale();

  /** Overall morale of the enemy side. */
  @Slot(offset = 219_250, size = 4)
  int theirBattleMorale();

  /** Player's units in the battle. A guess from its name. */
  @Slot(offset = 219_254, size = 4)
  int ourBattleUnits();

  /** Enemy units in the battle. A guess from its name. */
  @Slot(offset = 219_258, size = 4)
  int theirBattleUnits();

  /** Player's mercenaries when the battle began. */
  @Slot(offset = 220_584, size = 4)
  int ourBattleSpecials();

  /** Player's cavalry when the battle began. */
  @Slot(offset = 220_588, size = 4)
  int ourBattleHorse();

  /** Player's heavy infantry when the battle began. */
  @Slot(offset = 220_592, size = 4)
  int ourBattleRegs();

  /** Player's light infantry when the battle began. */
  @Slot(offset = 220_596, size = 4)
  int ourBattleIrregs();

  /** Player's slingers when the battle began. */
  @Slot(offset = 220_600, size = 4)
  int ourBattleAuxs();

  /** Enemy elephant strength when the battle began. */
  @Slot(offset = 220_604, size = 4)
  int theirBattleSpecials();

  /** Enemy cavalry when the battle began. */
  @Slot(offset = 220_608, size = 4)
  int theirBattleHorse();

  /** Enemy heavy infantry when the battle began. */
  @Slot(offset = 220_612, size = 4)
  int theirBattleRegs();

  /** Enemy light infantry when the battle began. */
  @Slot(offset = 220_616, size = 4)
  int theirBattleIrregs();

  /** Enemy missile troops when the battle began. */
  @Slot(offset = 220_620, size = 4)
  int theirBattleAuxs();

  /** Kind of the current or last battle. */
  @Slot(offset = 220_672, size = 4)
  @Signed
  Optional<BattleType> battleType();

  /** Province cell reference of the village being attacked. */
  @Slot(offset = 220_676, size = 4)
  int battle2Ptr();

  /** The enemy's {@link Army#tribeId} in the current or last battle. */
  @Slot(offset = 221_421, size = 4)
  int batTribe();

  /** Counter that times the enemy's battle tactics. */
  @Slot(offset = 221_425, size = 4)
  int battleAiCount();
}
