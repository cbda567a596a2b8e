package dev.slotwise.caesar2.save;

import dev.slotwise.Signed;
import dev.slotwise.Slot;
import dev.slotwise.Unsigned;
import java.util.Optional;

/** Dealings with the emperor: favour, tribute, requests, gifts and his tax on savings. */
public interface EmperorSlots {
  /** Yearly tribute owed to Rome, 0 to 2000. */
  @Slot(offset = 207_944, size = 4)
  int tribute();

  /** Tribute of the year before. */
  @Slot(offset = 207_948, size = 4)
  int lastTribute();

  /** Month, 1 to 12, when the emperor answers a gift; 0 = none due. */
  @Slot(offset = 208_040, size = 1)
  @Unsigned
  int warnedOfEmperorReplyMonth();

  /** Warmth of the emperor's answer to a gift, 0 to 6. */
  @Slot(offset = 208_041, size = 1)
  @Unsigned
  int warnedOfEmperorReplyLevel();

  /** Emperor's opinion, 0 to 200; a career begins at 110. */
  @Slot(offset = 220_560, size = 4)
  int imperialFavour();

  /** Years until the emperor asks for goods; 0 or less while he waits. */
  @Slot(offset = 220_564, size = 4)
  int imperialRequest();

  /** Years until the tribute is reviewed. */
  @Slot(offset = 220_568, size = 4)
  int imperialReview();

  /** Goods the emperor asked for. */
  @Slot(offset = 220_572, size = 4)
  @Signed
  Optional<Goods> imperialReqGoods();

  /** Units of {@link #imperialReqGoods} still owed. */
  @Slot(offset = 220_576, size = 4)
  int imperialReqAmount();

  /** Mean size of the gifts sent to the emperor. */
  @Slot(offset = 220_580, size = 4)
  int avImperialGiftLevel();

  /** Last appeal to the emperor: 0 none, 2 failed, otherwise pending. */
  @Slot(offset = 221_405, size = 4)
  int finalBribe();

  /** Sum of all gifts sent to the emperor. */
  @Slot(offset = 221_413, size = 4)
  int totalAmountOfBribes();

  /** Number of gifts sent to the emperor. */
  @Slot(offset = 221_417, size = 4)
  int totalNoOfBribes();

  /** Part of the tribute that follows the city's wealth, 0 to 2000. */
  @Slot(offset = 221_429, size = 4)
  int movingTribute();

  /** Years until the governor's savings are next assessed for tax. */
  @Slot(offset = 221_433, size = 4)
  int imperialTax();

  /** Latest tax levied on the governor's savings. */
  @Slot(offset = 221_437, size = 4)
  int lastImperialTaxAmount();

  /** Sum of all taxes levied on the governor's savings. */
  @Slot(offset = 221_441, size = 4)
  int totalImperialTaxes();

  /** Rate of the latest tax on the governor's savings, in percent. */
  @Slot(offset = 221_445, size = 4)
  int lastImperialTaxPercent();
}
