/**
 * Makes up the city, province, armies and history of the sample save. It is not exported. Imports
 * {@code save}.
 */
package dev.slotwise.caesar2.sample;
