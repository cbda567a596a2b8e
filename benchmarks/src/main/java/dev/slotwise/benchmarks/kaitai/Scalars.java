package dev.slotwise.benchmarks.kaitai;

import dev.slotwise.inspect.value.Value;
import dev.slotwise.schema.Slot;
import java.math.BigInteger;
import java.nio.ByteBuffer;
import java.nio.charset.Charset;
import java.util.HexFormat;
import java.util.Optional;

/** Says whether one of our values is the one that Kaitai read. */
final class Scalars {
  private Scalars() {}

  static boolean agree(Reading theirs, Slot slot, Value ours) {
    return switch (theirs.kind()) {
      case NUMBER, CODE ->
          ours instanceof Value.Real real
              ? Double.compare(real.number(), Double.parseDouble(theirs.text())) == 0
              : integerIn(ours).map(BigInteger::toString).equals(Optional.of(theirs.text()))
                  && hasConstant(theirs, slot, ours);
      case FLAG -> ours.equals(new Value.Flag(Boolean.parseBoolean(theirs.text())));
      case TEXT ->
          ours instanceof Value.Raw raw
              ? Charset.forName(theirs.detail())
                  .decode(raw.bytes().duplicate())
                  .toString()
                  .equals(theirs.text())
              : ours.equals(new Value.Text(theirs.text()));
      case BYTES ->
          ours instanceof Value.Raw raw
              && raw.bytes().equals(ByteBuffer.wrap(HexFormat.of().parseHex(theirs.text())));
      case STRUCT, LIST, ABSENT, UNREAD -> false;
    };
  }

  static Value withoutPadding(Value ours, int padding) {
    if (!(ours instanceof Value.Raw raw)) {
      return ours;
    }
    ByteBuffer bytes = raw.bytes().duplicate();
    while (bytes.hasRemaining() && bytes.get(bytes.limit() - 1) == (byte) padding) {
      bytes.limit(bytes.limit() - 1);
    }
    return new Value.Raw(bytes);
  }

  private static boolean hasConstant(Reading theirs, Slot slot, Value ours) {
    if (theirs.kind() != Reading.Kind.CODE || !(ours instanceof Value.Code code)) {
      return true;
    }
    return code.constant()
        .map(name -> Members.isConstant(slot.enumeration(), name, theirs.detail()))
        .orElse(theirs.detail().isEmpty());
  }

  private static Optional<BigInteger> integerIn(Value value) {
    if (value instanceof Value.Whole whole) {
      return Optional.of(whole.number());
    }
    return value instanceof Value.Code code ? Optional.of(code.number()) : Optional.empty();
  }
}
