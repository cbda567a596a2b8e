/**
 * A user's mistake as data: its code, its place and its message. Imports only the schema, so that
 * rules need no compiler.
 */
package dev.slotwise.processor.problem;
