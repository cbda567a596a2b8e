/**
 * Runs generated code against literal bytes. Most tests declare their layouts inside the test
 * class, so {@code BitsTest.Mood} is read through {@code BitsTest_MoodReader}.
 */
package dev.slotwise.generated;
