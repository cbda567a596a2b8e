/**
 * Guesses what unnamed bytes mean, from samples of them. Imports the schema, its rules and {@code
 * value}.
 */
package dev.slotwise.inspect.guess;
