package dev.slotwise.convert.export;

import dev.slotwise.schema.Bounds;
import dev.slotwise.schema.Encoding;
import dev.slotwise.schema.Kind;
import dev.slotwise.schema.Slot;
import dev.slotwise.schema.StoredBits;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/**
 * Expressions that decode and scale one element.
 *
 * @param raw the field that holds its bytes
 */
record KaitaiDecoding(Slot slot, StoredBits stored, String raw) {
  /** Returns whether Kaitai can work out the value of a slot that is encoded or scaled. */
  static boolean gives(Slot slot) {
    return !slot.isNumberInText()
        && (slot.kind() == Kind.INTEGER
            || (slot.kind() == Kind.SCALED && ScaleFormula.of(slot).isPresent()));
  }

  String value() {
    String number =
        slot.traits()
            .encoding()
            .map(this::decoded)
            .orElseGet(() -> KaitaiValues.number(stored, raw));
    return slot.kind() == Kind.SCALED
        ? ScaleFormula.of(slot).orElseThrow().inKaitai(number)
        : number;
  }

  /** Returns a test of whether the bits are a number at all, unless any bits are. */
  Optional<String> isNumber() {
    return slot.traits()
        .encoding()
        .filter(Encoding::hasDigits)
        .map(
            encoding ->
                pieces(encoding.digitBits()).stream()
                    .map(digit -> KaitaiValues.number(digit, raw) + " < " + encoding.radix())
                    .collect(Collectors.joining(" and ")));
  }

  private String decoded(Encoding encoding) {
    return switch (encoding) {
      case BCD, SEVEN_BITS -> sum(pieces(encoding.digitBits()), encoding.radix());
      case SIGN_MAGNITUDE -> {
        long sign = Long.highestOneBit(stored.mask());
        yield widened(
            "(%1$s != 0 ? 0 - %2$s : %2$s)"
                .formatted(
                    KaitaiValues.number(stored.under(sign), raw),
                    KaitaiValues.number(stored.under(stored.mask() ^ sign), raw)));
      }
      case SWAPPED_WORDS -> {
        List<StoredBits> words = new ArrayList<>();
        for (StoredBits word : pieces(Short.SIZE)) {
          words.add(0, words.isEmpty() && stored.signed() ? word.asSigned() : word);
        }
        yield sum(words, 1 << Short.SIZE);
      }
      case OCTAL_TEXT, DECIMAL_TEXT, HALF_FLOAT, DOS_TIME ->
          throw new IllegalArgumentException("Kaitai gets " + encoding + " as it is stored");
    };
  }

  /** Returns the runs of so many bits, from the lowest. */
  private List<StoredBits> pieces(int bits) {
    return IntStream.iterate(0, shift -> shift < stored.bits(), shift -> shift + bits)
        .mapToObj(
            shift -> stored.under((((1L << bits) - 1) << (stored.shift() + shift)) & stored.mask()))
        .toList();
  }

  private String sum(List<StoredBits> digits, int radix) {
    List<String> terms = new ArrayList<>();
    for (StoredBits digit : digits) {
      String number = KaitaiValues.number(digit, raw);
      terms.add(
          0,
          terms.isEmpty()
              ? number
              : widened(number) + " * " + BigInteger.valueOf(radix).pow(terms.size()));
    }
    return widened("(" + String.join(" + ", terms) + ")");
  }

  /** Without a cast, Kaitai's Java would cut a result to an {@code int}. */
  private String widened(String number) {
    return Bounds.storable(slot).max().bitLength() < Integer.SIZE ? number : number + ".as<s8>";
  }
}
