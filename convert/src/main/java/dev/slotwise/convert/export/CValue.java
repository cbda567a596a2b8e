package dev.slotwise.convert.export;

import dev.slotwise.schema.Encoding;
import dev.slotwise.schema.Kind;
import dev.slotwise.schema.Slot;
import java.util.Optional;
import java.util.UUID;

/**
 * What C works out from a slot's stored bits.
 *
 * @param suffix what the getter's name ends in, if it stops short of the value
 * @param type the getter's type
 */
record CValue(String suffix, String type, String expression) {
  /** A header has these only if one of its slots is packed or encoded. */
  static final String HELPERS =
      """
      #ifndef SLOTWISE_DECODERS
      #define SLOTWISE_DECODERS
      static inline uint64_t slotwise_packed(const uint8_t *at, uint64_t index, unsigned bits, bool big) {
        size_t skipped = (size_t)(index * bits % 8), size = (skipped + bits + 7) / 8;
        at += index * bits / 8;
        return (big ? slotwise_be(at, size) >> (size * 8 - skipped - bits) : slotwise_le(at, size) >> skipped)
            & (((uint64_t)1 << bits) - 1);
      }

      /* The number, or -1 if a digit is too large. */
      static inline int64_t slotwise_digits(uint64_t stored, int bits, int64_t radix) {
        int64_t value = 0;
        for (int shift = 64 - bits; shift >= 0; shift -= bits) {
          int64_t digit = (int64_t)(stored >> shift & ((1u << bits) - 1));
          if (digit >= radix) return -1;
          value = value * radix + digit;
        }
        return value;
      }

      /* The number, or -1 unless the text is spaces, digits, and then spaces or NULs. */
      static inline int64_t slotwise_spelt(const uint8_t *at, size_t size, int radix) {
        const uint8_t *end = at + size;
        int64_t value = 0;
        while (at < end && *at == ' ') at++;
        while (at < end && *at >= '0' && *at < '0' + radix) value = value * radix + (*at++ - '0');
        while (at < end && (*at == ' ' || *at == 0)) at++;
        return at == end ? value : -1;
      }

      static inline int64_t slotwise_magnitude(uint64_t stored, int bits) {
        uint64_t sign = (uint64_t)1 << (bits - 1);
        return stored & sign ? -(int64_t)(stored ^ sign) : (int64_t)stored;
      }

      static inline uint64_t slotwise_swapped(uint64_t stored, int words) {
        uint64_t value = 0;
        for (; words > 0; words--, stored >>= 16) value = value << 16 | (stored & 0xFFFF);
        return value;
      }

      static inline float slotwise_half(uint64_t stored) {
        uint64_t exponent = stored >> 10 & 0x1F, fraction = stored & 0x3FF;
        float size = exponent == 0 ? (float)fraction / 16777216.0f
            : slotwise_float((exponent == 0x1F ? 0xFF : exponent + 112) << 23 | fraction << 13);
        return stored & 0x8000 ? -size : size;
      }
      #endif
      """;

  private static final String NOT_A_NUMBER = "slotwise_double(0x7FF8000000000000)";

  /** Takes the stored bits as an unsigned number, and as the number that they are undecoded. */
  static Optional<CValue> of(Slot slot, String bits, String stored) {
    Optional<CValue> decoded =
        slot.traits().encoding().flatMap(encoding -> decoded(slot, encoding, bits));
    return switch (slot.kind()) {
      case INTEGER, FLOAT -> decoded;
      case SCALED ->
          ScaleFormula.of(slot)
              .map(formula -> scaled(slot, formula, decoded.map(CValue::expression).orElse(stored)))
              .or(() -> decoded.map(steps -> steps.named("Steps")));
      case TIME -> decoded.map(ticks -> ticks.named("Ticks"));
      case BOOLEAN, ENUM, DOS_TIME, FLAGS, UUID, TEXT, BYTES, LAYOUT -> Optional.empty();
    };
  }

  private static CValue scaled(Slot slot, ScaleFormula formula, String steps) {
    boolean mayBeNone = slot.traits().encoding().filter(Encoding::hasDigits).isPresent();
    String guard = mayBeNone ? steps + " < 0 ? " + NOT_A_NUMBER + " : " : "";
    return new CValue("", "double", guard + formula.inC(steps));
  }

  private static Optional<CValue> decoded(Slot slot, Encoding encoding, String bits) {
    return switch (encoding) {
      case BCD, SEVEN_BITS ->
          call(
              "int64_t",
              "digits(%s, %s, %s)".formatted(bits, encoding.digitBits(), encoding.radix()));
      case OCTAL_TEXT, DECIMAL_TEXT ->
          call("int64_t", "spelt(at, %s, %s)".formatted(slot.elementSize(), encoding.radix()));
      case SIGN_MAGNITUDE ->
          call("int64_t", "magnitude(%s, %s)".formatted(bits, slot.width().bits()));
      case SWAPPED_WORDS ->
          swapped(slot, "swapped(%s, %s)".formatted(bits, slot.elementSize() / 2));
      case HALF_FLOAT -> call("float", "half(" + bits + ")");
      case DOS_TIME -> Optional.empty();
    };
  }

  private static Optional<CValue> swapped(Slot slot, String swapped) {
    if (slot.kind() == Kind.FLOAT) {
      String type = slot.elementSize() == Float.BYTES ? "float" : "double";
      return call(type, type + "(slotwise_" + swapped + ")");
    }
    return slot.width().signed()
        ? call("int64_t", "signed(slotwise_%s, %s)".formatted(swapped, slot.width().bits()))
        : call("uint64_t", swapped);
  }

  private static Optional<CValue> call(String type, String helper) {
    return Optional.of(new CValue("", type, "slotwise_" + helper));
  }

  private CValue named(String ending) {
    return new CValue(ending, type, expression);
  }
}
