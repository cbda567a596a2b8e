package dev.slotwise.convert.export;

import dev.slotwise.schema.CodeRange;
import dev.slotwise.schema.Enumeration;
import dev.slotwise.schema.StoredBits;
import java.util.Comparator;
import java.util.List;

/**
 * Expressions that compute a value from stored bytes. No bit operation takes more than 32 bits,
 * since JavaScript's would drop the rest.
 */
final class KaitaiValues {
  /** A longer chain of conditions is halved, or it would overflow the compiler's stack. */
  private static final int LONGEST_CHAIN = 6;

  /** Codes that stand for the constant whose first code is {@code target}. */
  record Alias(CodeRange codes, long target) {}

  private KaitaiValues() {}

  /** Returns whether a storedBits is read as one integer; otherwise it is read as bytes. */
  static boolean readsAsInteger(StoredBits storedBits) {
    return storedBits.hasMachineSize()
        && (storedBits.isWhole() || storedBits.size() <= Integer.BYTES);
  }

  /** Returns the number in a storedBits, given the field that holds what is stored. */
  static String number(StoredBits storedBits, String raw) {
    if (readsAsInteger(storedBits)) {
      return storedBits.isWhole()
          ? raw
          : bitsOf(raw, storedBits.shift(), storedBits.bits(), storedBits.signed());
    }
    String cast = storedBits.bits() < Integer.SIZE ? "" : ".as<s8>";
    String value = "";
    for (int end = storedBits.shift() + storedBits.bits(); end > storedBits.shift(); ) {
      int place = (end - 1) / Byte.SIZE;
      int start = Math.max(storedBits.shift(), place * Byte.SIZE);
      String stored =
          raw + "[" + (storedBits.isBigEndian() ? storedBits.size() - 1 - place : place) + "]";
      boolean signed = storedBits.signed() && value.isEmpty();
      String piece =
          end - start == Byte.SIZE && !signed
              ? stored
              : bitsOf(stored, start % Byte.SIZE, end - start, signed);
      value =
          (value.isEmpty()
                  ? piece
                  : "(" + value + " * " + (1 << (end - start)) + " + " + piece + ")")
              + cast;
      end = start;
    }
    return value;
  }

  /** Returns the codes that a Kaitai enum, with one code to a name, has no room for. */
  static List<Alias> aliasesOf(Enumeration enumeration) {
    return enumeration.constants().stream()
        .flatMap(
            constant ->
                constant.codes().stream().map(range -> new Alias(range, constant.firstCode())))
        .filter(alias -> !alias.codes().equals(new CodeRange(alias.target(), alias.target())))
        .sorted(Comparator.comparingLong(alias -> alias.codes().first()))
        .toList();
  }

  /** Returns the first code of the constant that {@code code} stands for, or else the code. */
  static String folded(List<Alias> aliases, String code) {
    if (aliases.isEmpty()) {
      return code;
    }
    if (aliases.size() > LONGEST_CHAIN) {
      int half = aliases.size() / 2;
      return code
          + " < "
          + aliases.get(half).codes().first()
          + " ? ("
          + folded(aliases.subList(0, half), code)
          + ") : ("
          + folded(aliases.subList(half, aliases.size()), code)
          + ")";
    }
    CodeRange codes = aliases.get(0).codes();
    return (codes.isSingle()
            ? code + " == " + codes.first()
            : code + " >= " + codes.first() + " and " + code + " <= " + codes.last())
        + " ? "
        + aliases.get(0).target()
        + " : "
        + folded(aliases.subList(1, aliases.size()), code);
  }

  private static String bitsOf(String stored, int shift, int bits, boolean signed) {
    String unsigned =
        "("
            + (shift == 0 ? stored : "(" + stored + " >> " + shift + ")")
            + " & 0x%x)".formatted((1L << bits) - 1);
    return signed ? "((%1$s ^ 0x%2$x) - 0x%2$x)".formatted(unsigned, 1L << (bits - 1)) : unsigned;
  }
}
