/**
 * Chooses the colour of each cell of a save's three grids. Imports the model, {@code picture} and
 * the libraries.
 */
package dev.slotwise.cli.caesar2.map;
