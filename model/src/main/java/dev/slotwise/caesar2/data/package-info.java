/**
 * Caesar II's settings, tables, maps, palettes and sprite records; {@link FileKind} tells any file
 * of the game. Imports the annotations, {@code io}, {@code save}, {@code text} and java.base only.
 */
package dev.slotwise.caesar2.data;
