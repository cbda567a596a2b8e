/** Runs outside tools for the tests. Imports JUnit and Truth, and nothing of Slotwise. */
package dev.slotwise.testing;
