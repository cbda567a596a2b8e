package dev.slotwise.inspect.detect.checksum;

import dev.slotwise.schema.expr.Algorithm;
import dev.slotwise.schema.expr.Crc;
import java.util.List;
import java.util.Optional;

/**
 * The well-known CRCs of one polynomial and bit order.
 *
 * @param first the parameters of the first formula, which hold for any that states none
 */
record KnownCrcs(Crc first, Polynomial polynomial, List<Formula> formulas, double choiceBits) {
  private static final long ONES = 0xFFFFFFFFL;
  private static final Formula XOR = Formula.of("the exclusive or of the bytes", Algorithm.XOR8);
  private static final Formula CRC32 = Formula.of("the CRC-32 of the bytes", Algorithm.CRC32);

  static final List<KnownCrcs> ALL =
      List.of(
          // An exclusive or is the CRC of x^8 + 1.
          of(new Crc(8, 1, 0, false, 0), Family.COMMON, XOR, XOR.with(-1)),
          of(new Crc(32, 0x04C11DB7, ONES, true, ONES), Family.COMMON, CRC32, CRC32.with(-1)),
          of(
              new Crc(32, 0x1EDC6F41, ONES, true, ONES),
              Family.RARE,
              Formula.of("the CRC-32C of the bytes", Algorithm.CRC32C)),
          of(
              crc("BZIP2", 32, 0x04C11DB7, ONES, false, ONES),
              crc("MPEG-2", 32, 0x04C11DB7, ONES, false, 0)),
          of(
              crc("CCITT-FALSE", 16, 0x1021, 0xFFFF, false, 0),
              crc("XMODEM", 16, 0x1021, 0, false, 0),
              crc("AUG-CCITT", 16, 0x1021, 0x1D0F, false, 0),
              crc("GENIBUS", 16, 0x1021, 0xFFFF, false, 0xFFFF)),
          of(
              crc("KERMIT", 16, 0x1021, 0, true, 0),
              crc("X-25", 16, 0x1021, 0xFFFF, true, 0xFFFF),
              crc("MCRF4XX", 16, 0x1021, 0xFFFF, true, 0)),
          of(
              crc("ARC", 16, 0x8005, 0, true, 0),
              crc("MODBUS", 16, 0x8005, 0xFFFF, true, 0),
              crc("USB", 16, 0x8005, 0xFFFF, true, 0xFFFF),
              crc("MAXIM", 16, 0x8005, 0, true, 0xFFFF)),
          of(crc("UMTS", 16, 0x8005, 0, false, 0)),
          of(crc("SMBUS", 8, 0x07, 0, false, 0), crc("ITU", 8, 0x07, 0, false, 0x55)),
          of(crc("MAXIM", 8, 0x31, 0, true, 0)),
          of(crc("NRSC-5", 8, 0x31, 0xFF, false, 0)),
          of(crc("SAE-J1850", 8, 0x1D, 0xFF, false, 0xFF)),
          of(crc("AUTOSAR", 8, 0x2F, 0xFF, false, 0xFF)));

  private static KnownCrcs of(Formula... formulas) {
    return of(formulas[0].crc().orElseThrow(), Family.RARE, formulas);
  }

  private static KnownCrcs of(Crc first, double choiceBits, Formula... formulas) {
    return new KnownCrcs(
        first, new Polynomial(first.width(), first.polynomial()), List.of(formulas), choiceBits);
  }

  private static Formula crc(
      String name, int width, long polynomial, long initial, boolean reflected, long finalXor) {
    return new Formula(
        "the CRC-" + width + "/" + name + " of the bytes",
        Algorithm.CRC,
        Optional.of(new Crc(width, polynomial, initial, reflected, finalXor)),
        false,
        0);
  }
}
