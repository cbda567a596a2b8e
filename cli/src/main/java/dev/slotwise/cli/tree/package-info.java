/**
 * A layout as a tree of places, made as it is walked, and the paths that name them. Imports the
 * schema, {@code value} and {@code terminal}.
 */
package dev.slotwise.cli.tree;
