/**
 * Runs the processor as users' builds do: on files, under each compiler and in other environments.
 * It may import the processor's entry point and the test helpers, but no stage.
 */
package dev.slotwise.processor.toolchain;
