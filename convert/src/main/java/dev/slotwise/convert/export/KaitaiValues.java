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
  static final int LONGEST_CHAIN = 6;

  /** Codes that stand for the constant whose first code is {@code target}. */
  record Alias(CodeRange codes, long target) {}

  private KaitaiValues() {}

  /** Returns whether an element is read as one integer; otherwise it is read as bytes. */
  static boolean readsAsInteger(StoredBits stored) {
    return stored.hasMachineSize() && (stored.isWhole() || stored.size() <= Integer.BYTES);
  }

  /** Returns an expression for the number, given the field {@code raw} that holds its bytes. */
  static String number(StoredBits stored, String raw) {
    if (readsAsInteger(stored)) {
      return stored.isWhole() ? raw : bitsOf(raw, stored.shift(), stored.bits(), stored.signed());
    }
    String cast = stored.bits() < Integer.SIZE ? "" : ".as<s8>";
    String value = "";
    for (int end = stored.shift() + stored.bits(); end > stored.shift(); ) {
      int place = (end - 1) / Byte.SIZE;
      int start = Math.max(stored.shift(), place * Byte.SIZE);
      String oneByte = raw + "[" + (stored.isBigEndian() ? stored.size() - 1 - place : place) + "]";
      boolean signed = stored.signed() && value.isEmpty();
      String piece =
          end - start == Byte.SIZE && !signed
              ? oneByte
              : bitsOf(oneByte, start % Byte.SIZE, end - start, signed);
      String joined = "(" + value + " * " + (1 << (end - start)) + " + " + piece + ")";
      value = (value.isEmpty() ? piece : joined) + cast;
      end = start;
    }
    return value;
  }

  /**
   * Returns the extra codes of constants that have several. A Kaitai enum takes only one code for
   * each name.
   */
  static List<Alias> aliasesOf(Enumeration enumeration) {
    return enumeration.constants().stream()
        .flatMap(
            constant ->
                constant.codes().stream().map(range -> new Alias(range, constant.firstCode())))
        .filter(alias -> !alias.codes().equals(new CodeRange(alias.target(), alias.target())))
        .sorted(Comparator.comparingLong(alias -> alias.codes().first()))
        .toList();
  }

  /**
   * Returns an expression that turns each extra code into its constant's first, and leaves other
   * codes as they are.
   */
  static String folded(List<Alias> aliases, String code) {
    if (aliases.isEmpty()) {
      return code;
    }
    if (aliases.size() > LONGEST_CHAIN) {
      int half = aliases.size() / 2;
      String low = folded(aliases.subList(0, half), code);
      String high = folded(aliases.subList(half, aliases.size()), code);
      return "%s < %s ? (%s) : (%s)".formatted(code, aliases.get(half).codes().first(), low, high);
    }
    CodeRange codes = aliases.get(0).codes();
    String test =
        codes.isSingle()
            ? code + " == " + codes.first()
            : code + " >= " + codes.first() + " and " + code + " <= " + codes.last();
    String rest = folded(aliases.subList(1, aliases.size()), code);
    return test + " ? " + aliases.get(0).target() + " : " + rest;
  }

  private static String bitsOf(String stored, int shift, int bits, boolean signed) {
    String unsigned =
        "("
            + (shift == 0 ? stored : "(" + stored + " >> " + shift + ")")
            + " & 0x%x)".formatted((1L << bits) - 1);
    return signed ? "((%1$s ^ 0x%2$x) - 0x%2$x)".formatted(unsigned, 1L << (bits - 1)) : unsigned;
  }
}
