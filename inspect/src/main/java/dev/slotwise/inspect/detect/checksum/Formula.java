package dev.slotwise.inspect.detect.checksum;

import dev.slotwise.inspect.value.Digests;
import dev.slotwise.schema.expr.Algorithm;
import dev.slotwise.schema.expr.Crc;
import dev.slotwise.schema.expr.Term;
import java.nio.ByteBuffer;
import java.util.List;
import java.util.Optional;

/**
 * A function of some bytes, and what is done to its result.
 *
 * @param name the function in words
 * @param constant is added to a sum, after any negation, and is xored into anything else
 */
record Formula(
    String name, Algorithm algorithm, Optional<Crc> crc, boolean negated, long constant) {
  static Formula of(String name, Algorithm algorithm) {
    return new Formula(name, algorithm, Optional.empty(), false, 0);
  }

  Formula negate() {
    return new Formula(name, algorithm, crc, true, constant);
  }

  Formula with(long other) {
    return new Formula(name, algorithm, crc, negated, other);
  }

  boolean isSum() {
    return algorithm == Algorithm.SUM8
        || algorithm == Algorithm.SUM16
        || algorithm == Algorithm.SUM32;
  }

  /** Returns the function's own result for a range in which the checksum's bytes count as zero. */
  long digest(ByteBuffer row, ChecksumField own, int from, int to) {
    List<ByteBuffer> pieces =
        from <= own.offset() && own.end() <= to
            ? List.of(
                row.slice(from, own.offset() - from),
                ByteBuffer.allocate(own.size()),
                row.slice(own.end(), to - own.end()))
            : List.of(row.slice(from, to - from));
    Term.Digest term =
        new Term.Digest(algorithm, new Term.Literal(from, false), new Term.Literal(to, false), crc);
    return Digests.of(term, own.order(), pieces);
  }

  long apply(long digest) {
    return isSum() ? constant + (negated ? -digest : digest) : digest ^ constant;
  }

  /** Returns the formula with the constant that turns a digest into what is stored. */
  Formula fit(long digest, long stored, ChecksumField place) {
    long bare = with(0).apply(digest);
    return with(place.signed(isSum() ? stored - bare : stored ^ bare));
  }

  String expression(String from, String to, ChecksumField place) {
    String call =
        "%s(%s%s, %s)"
            .formatted(algorithm.functionName(), crc.map(Formula::parameters).orElse(""), from, to);
    if (constant == 0) {
      return negated ? "-" + call : call;
    }
    if (constant == -1 && (negated || !isSum())) {
      return "~" + call;
    }
    if (!isSum()) {
      return call + " ^ " + hex(constant & place.mask());
    }
    if (negated) {
      return hex(constant & place.mask()) + " - " + call;
    }
    return call + (constant < 0 ? " - " : " + ") + hex(Math.abs(constant));
  }

  private static String parameters(Crc crc) {
    return "%s, %s, %s, %s, %s, "
        .formatted(
            crc.width(),
            hex(crc.polynomial()),
            hex(crc.initial()),
            crc.reflected(),
            hex(crc.finalXor()));
  }

  static String hex(long number) {
    return number < 10 ? Long.toString(number) : "0x%X".formatted(number);
  }
}
