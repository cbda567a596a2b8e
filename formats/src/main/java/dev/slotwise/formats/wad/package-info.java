/**
 * Doom's archives and levels, after Matthew Fell's Unofficial Doom Specs. Start at {@link
 * dev.slotwise.formats.wad.Wad}.
 */
package dev.slotwise.formats.wad;
