/**
 * Writes a name for some bytes into the Java source of a layout.
 *
 * <p>It may import {@code inspect}, {@code schema}, {@code convert}, {@code files}, {@code layouts}
 * and javac's trees.
 */
package dev.slotwise.cli.naming;
