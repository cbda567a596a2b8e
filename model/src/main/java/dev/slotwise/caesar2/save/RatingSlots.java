package dev.slotwise.caesar2.save;

import dev.slotwise.Slot;

/** The four ratings on which promotion depends, and what feeds them. */
public interface RatingSlots {
  /** Empire rating, 0 to 100; recomputed monthly. */
  @Slot(offset = 219_320, size = 4)
  int empireRating();

  /** Peace rating, 0 to 100; recomputed monthly from {@link #paxRomanum}. */
  @Slot(offset = 219_324, size = 4)
  int peaceRating();

  /** Prosperity rating, 0 to 100; recomputed monthly. */
  @Slot(offset = 219_328, size = 4)
  int prosperityRating();

  /** Culture rating, 0 to 100; recomputed monthly. */
  @Slot(offset = 219_332, size = 4)
  int cultureRating();

  /** Peace points, 0 to 1000; ten make one point of rating. */
  @Slot(offset = 219_336, size = 4)
  int paxRomanum();

  /** Entertainment share of the culture rating, 0 to 100. */
  @Slot(offset = 219_452, size = 4)
  int entertainmentLevel();

  /** Religion share of the culture rating, 0 to 100. */
  @Slot(offset = 219_456, size = 4)
  int religionLevel();

  /** Public services share of the culture rating, 0 to 100. */
  @Slot(offset = 219_460, size = 4)
  int utilityLevel();

  /** Running sum of yearly surpluses, held within -5000 to 5000. */
  @Slot(offset = 219_464, size = 4)
  int rollingProfit();

  /** Prosperity points from the mean tax bill, at most 60. */
  @Slot(offset = 219_468, size = 4)
  int currentGdp();

  /** Mean of the four ratings. */
  @Slot(offset = 220_828, size = 4)
  int averageRating();

  /** 1 if a small population is holding the empire rating down. */
  @Slot(offset = 220_832, size = 4)
  int empireRatingPopLimit();

  /** 1 if a small population is holding the peace rating down. */
  @Slot(offset = 220_836, size = 4)
  int peaceRatingPopLimit();

  /** 1 if a small population is holding the prosperity rating down. */
  @Slot(offset = 220_840, size = 4)
  int prosperityRatingPopLimit();

  /** 1 if a small population is holding the culture rating down. */
  @Slot(offset = 220_844, size = 4)
  int cultureRatingPopLimit();
}
