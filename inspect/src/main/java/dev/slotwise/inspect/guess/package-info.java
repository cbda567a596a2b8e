/**
 * Guesses what unnamed bytes mean, from samples of them. Imports the schema, its rules, {@code
 * value} and {@code detect}.
 */
package dev.slotwise.inspect.guess;
