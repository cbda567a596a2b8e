/**
 * Chooses the colour of each cell of a save's three grids. Imports the model, picture, layouts,
 * terminal and tree.
 */
package dev.slotwise.cli.caesar2.map;
