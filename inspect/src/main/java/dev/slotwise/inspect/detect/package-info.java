/**
 * Detectors, each of which claims to know what some bytes of several samples are, and the step that
 * picks among their claims. Imports the schema and {@code value}.
 */
package dev.slotwise.inspect.detect;
