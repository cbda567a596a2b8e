/** Tests of {@code slotwise export}: other tools read its output as the bindings do. */
package dev.slotwise.command.export;
