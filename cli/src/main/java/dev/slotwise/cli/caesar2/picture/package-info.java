/**
 * Draws grids and charts pixel by pixel, so that no font or display is needed. Imports the model's
 * history rows.
 */
package dev.slotwise.cli.caesar2.picture;
