/**
 * Finds checksums in samples: a sweep gives leads, each is fitted to an exact range, and what holds
 * in every sample is a claim. Imports the schema, {@code detect} and {@code value}.
 */
package dev.slotwise.inspect.detect.checksum;
