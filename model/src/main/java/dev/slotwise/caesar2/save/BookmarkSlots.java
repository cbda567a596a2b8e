package dev.slotwise.caesar2.save;

import dev.slotwise.Count;
import dev.slotwise.Slot;

/** Places marked on the maps. The recovered source calls them flags. */
public interface BookmarkSlots {
  /** Used slots of {@link #cityFlagList} when last counted. */
  @Slot(offset = 220_848, size = 4)
  int noOfCityFlags();

  /** Used slots of {@link #provFlagList} when last counted. */
  @Slot(offset = 220_852, size = 4)
  int noOfProvFlags();

  /** Used slots of {@link #dangerFlagList} when last counted. */
  @Slot(offset = 220_856, size = 4)
  int noOfDangerFlags();

  /** Slot of {@link #cityFlagList} last set or visited. */
  @Slot(offset = 220_860, size = 4)
  int lastCityFlag();

  /** Slot of {@link #provFlagList} last set or visited. */
  @Slot(offset = 220_864, size = 4)
  int lastProvFlag();

  /** Slot of {@link #dangerFlagList} last set or visited. */
  @Slot(offset = 220_868, size = 4)
  int lastDangerFlag();

  /** Player's bookmarks as city cell references; -1 = free. */
  @Slot(offset = 220_872, size = 80)
  @Count(20)
  int cityFlagList(int index);

  /** Player's bookmarks as province cell references; -1 = free. */
  @Slot(offset = 220_952, size = 80)
  @Count(20)
  int provFlagList(int index);

  /** Slot 0 holds the cell reference of the latest alert; -1 = free. */
  @Slot(offset = 221_032, size = 80)
  @Count(20)
  int dangerFlagList(int index);

  /** Map that the latest alert lies on: 0 city, 1 province. */
  @Slot(offset = 221_112, size = 4)
  int dangerFlagMapMode();

  /** Timer for showing the bookmarks; set to 10 on jumping to one. */
  @Slot(offset = 221_116, size = 4)
  int flagModeDecayCount();
}
