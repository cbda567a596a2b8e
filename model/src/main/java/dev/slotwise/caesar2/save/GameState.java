package dev.slotwise.caesar2.save;

import static dev.slotwise.Endian.LITTLE_ENDIAN;

import dev.slotwise.Layout;

/**
 * The first 221,745 bytes of a save: 500 blocks of the game's memory, written one after another.
 *
 * <p>The slots are declared by topic in the super-interfaces. Their names are those of the game's
 * recovered source, in camelCase; where that name misleads, the slot has a truer one and its
 * Javadoc gives the source name.
 *
 * <p>A few values are stored twice. The plain name is the copy that the game keeps after loading;
 * the one that ends in {@code Stale} is overwritten, so editing it has no effect.
 */
@Layout(size = 221_745, order = LITTLE_ENDIAN)
public interface GameState
    extends BattleSlots,
        BookmarkSlots,
        CareerSlots,
        CensusSlots,
        CitySlots,
        ClockSlots,
        CultureSlots,
        EmperorSlots,
        HazardSlots,
        HistorySlots,
        LegionSlots,
        MessageSlots,
        PlebSlots,
        ProvinceSlots,
        RatingSlots,
        TradeSlots,
        TreasurySlots,
        ViewSlots,
        Padding {}
