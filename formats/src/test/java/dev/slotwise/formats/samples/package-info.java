/** Makes small files of each format with that format's own tools, for the tests and the fuzzer. */
package dev.slotwise.formats.samples;
