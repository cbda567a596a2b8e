/**
 * Finds arrays by the distance at which bytes look alike. Imports the schema and {@code detect}.
 */
package dev.slotwise.inspect.detect.array;
