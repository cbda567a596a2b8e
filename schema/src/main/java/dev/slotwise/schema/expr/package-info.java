/**
 * The expression language: its parser, its type checker, and the terms that they give. Imports the
 * records and {@code text}.
 */
package dev.slotwise.schema.expr;
