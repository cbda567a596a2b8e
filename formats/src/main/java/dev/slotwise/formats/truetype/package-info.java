/**
 * TrueType and OpenType fonts, after the OpenType specification, whose names the tables keep. Start
 * at {@link dev.slotwise.formats.truetype.TrueType}.
 */
package dev.slotwise.formats.truetype;
