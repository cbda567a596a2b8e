package dev.slotwise.schema.expr;

/**
 * A cyclic redundancy check, by the parameters that catalogues of them list.
 *
 * @param width from 1 to 64
 * @param reflected whether each byte goes in, and the result comes out, lowest bit first
 */
public record Crc(int width, long polynomial, long initial, boolean reflected, long finalXor) {}
