package dev.slotwise.cli.naming;

import java.util.List;

/**
 * Some bytes of a file that the user wants to name.
 *
 * @param bits a mask for each byte, or none for all their bits
 * @param shape the dimensions of an array as they were typed, or empty for a single value
 */
public record Selection(long offset, long size, List<Integer> bits, String shape) {}
