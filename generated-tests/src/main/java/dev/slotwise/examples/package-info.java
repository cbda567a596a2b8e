/**
 * Programs that show the bindings at work. Each runs as a single source file, so it may import only
 * the Caesar II model and java.base.
 */
package dev.slotwise.examples;
