/** Compiles and runs the examples in the README and the manual. */
package dev.slotwise.manual;
