/** Guesses what unnamed bytes mean, from samples of them. Imports the schema and {@code value}. */
package dev.slotwise.inspect.guess;
