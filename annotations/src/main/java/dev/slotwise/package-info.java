/**
 * The layout language: start at {@link dev.slotwise.Layout}. The annotations stay in class files,
 * so that a layout from a jar can be nested or refined. They import nothing but {@code java.base}.
 */
package dev.slotwise;
