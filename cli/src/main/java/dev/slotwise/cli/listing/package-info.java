/**
 * What {@code show}, {@code diff} and {@code where} print, as text and as JSON. Imports the
 * libraries and {@code terminal}.
 */
package dev.slotwise.cli.listing;
