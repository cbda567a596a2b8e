/**
 * The Caesar II savegame, byte by byte: start at {@link dev.slotwise.caesar2.save.SaveFiles} and
 * {@link dev.slotwise.caesar2.save.SaveGame}. Imports the Slotwise annotations and the sample game.
 *
 * <p>The facts come from second-impressions/caesar2-reconstruction (the table of blocks, the names
 * and the game's behaviour), second-impressions/caesar2-port (record layouts) and
 * Felipe-Dex/caesar2-re (an independent reading, and values from real saves).
 */
package dev.slotwise.caesar2.save;
