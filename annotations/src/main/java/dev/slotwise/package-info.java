/**
 * The layout language: start at {@link dev.slotwise.Layout}. The annotations stay in class files,
 * so that a layout from a jar can be nested or refined. They import nothing but {@code java.base}.
 *
 * <p>None is {@code @Documented}: javac would then warn of every exported layout in a module that
 * does not require this one transitively.
 */
package dev.slotwise;
