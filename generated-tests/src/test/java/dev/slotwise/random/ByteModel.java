package dev.slotwise.random;

import java.math.BigDecimal;
import java.math.BigInteger;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.HexFormat;
import java.util.Optional;
import java.util.UUID;
import java.util.function.Supplier;
import java.util.stream.Collectors;

/** The oracle: what reads and writes must do to the root's bytes, in plain arithmetic. */
public final class ByteModel {
  /** The byte of a little-endian UUID that holds each byte in the order of the RFC. */
  private static final int[] MICROSOFT_ORDER = {3, 2, 1, 0, 5, 4, 7, 6};

  private ByteModel() {}

  /** Returns what the getter gives: a value, {@link Value.Empty} or {@link Value.Thrown}. */
  public static Value get(Leaf leaf, byte[] bytes) {
    Value none = leaf.slot().isOptional() ? new Value.Empty() : new Value.Thrown();
    return within(
        leaf.owner(), bytes, () -> leaf.isPresent(bytes) ? read(leaf, bytes).orElse(none) : none);
  }

  /** Returns what a member of a layout gives, unless the way to that layout ends earlier. */
  static Value within(Instance owner, byte[] bytes, Supplier<Value> member) {
    return FileError.attempt(() -> owner.isReachable(bytes) ? member.get() : new Value.Empty())
        .orElse(new Value.Thrown());
  }

  /** Returns whether a leaf's setter can be reached and does not refuse every value. */
  public static boolean isThere(Leaf leaf, byte[] bytes) {
    return FileError.attempt(() -> leaf.isReachable(bytes)).orElse(false);
  }

  /** Returns the value that a leaf's bits hold, whatever its condition says. */
  public static Optional<Value> read(Leaf leaf, byte[] bytes) {
    Kind kind = leaf.kind();
    if (kind instanceof Kind.Text text) {
      return Optional.of(new Value.Text(TextModel.read(text, leaf.bytesIn(bytes))));
    }
    if (kind instanceof Kind.Raw) {
      return Optional.of(new Value.Raw(HexFormat.of().formatHex(leaf.bytesIn(bytes))));
    }
    if (kind instanceof Kind.Id) {
      ByteBuffer id = ByteBuffer.wrap(reordered(leaf, leaf.bytesIn(bytes)));
      return Optional.of(new Value.Id(new UUID(id.getLong(), id.getLong())));
    }
    return NumberModel.read(leaf, bytes).flatMap(number -> meaning(leaf.encoding(), number));
  }

  public static Optional<Value> meaning(Encoding encoding, BigInteger number) {
    Kind kind = encoding.kind();
    if (kind instanceof Kind.Choice choice) {
      return choice.constants().stream()
          .filter(constant -> constant.codes().stream().anyMatch(codes -> codes.contains(number)))
          .<Value>map(constant -> new Value.Named(constant.name()))
          .findAny();
    }
    if (kind instanceof Kind.Time time) {
      return TimeModel.instantOf(time, number).map(Value.Moment::new);
    }
    if (kind instanceof Kind.DosTime) {
      return TimeModel.dosTimeOf(number.longValue()).map(Value.LocalMoment::new);
    }
    if (kind instanceof Kind.Flags flags) {
      return Optional.of(
          new Value.Flags(
              flags.constants().stream()
                  .filter(constant -> constant.firstCode().andNot(number).signum() == 0)
                  .map(Kind.Constant::name)
                  .collect(Collectors.toSet())));
    }
    if (kind instanceof Kind.Scaled scaled) {
      return Optional.of(
          Kind.Real.DOUBLE.valueOf(Double.parseDouble(scaled.valueOf(number).toString())));
    }
    if (kind instanceof Kind.Real real) {
      return Optional.of(
          encoding.coding() == Coding.HALF_FLOAT
              ? real.valueOf(HalfModel.valueOf(number.intValue()))
              : new Value.Real(number));
    }
    return Optional.of(
        kind instanceof Kind.Flag ? new Value.Flag(number.signum() != 0) : new Value.Whole(number));
  }

  /** Returns a copy of the bytes after a write, or nothing if the value must be refused. */
  public static Optional<byte[]> write(Leaf leaf, byte[] bytes, Value value) {
    if (read(leaf, bytes).filter(held -> isSame(leaf, held, value)).isPresent()) {
      return Optional.of(bytes.clone());
    }
    if (value instanceof Value.Text text) {
      return TextModel.write((Kind.Text) leaf.kind(), leaf.bytesIn(bytes), text.text())
          .map(element -> leaf.withBytes(bytes, element));
    }
    if (value instanceof Value.Raw raw) {
      return Optional.of(HexFormat.of().parseHex(raw.hex()))
          .filter(element -> element.length == leaf.encoding().cell().size())
          .map(element -> leaf.withBytes(bytes, element));
    }
    if (value instanceof Value.Id id) {
      byte[] element = HexFormat.of().parseHex(id.uuid().toString().replace("-", ""));
      return Optional.of(leaf.withBytes(bytes, reordered(leaf, element)));
    }
    return numberOf(leaf, bytes, value)
        .filter(number -> allows(leaf.encoding(), number))
        .flatMap(number -> NumberModel.write(leaf, bytes, number));
  }

  /** A scale has one zero. A range lets no NaN in, so any NaN stands for the one that is held. */
  private static boolean isSame(Leaf leaf, Value held, Value value) {
    if (leaf.kind() instanceof Kind.Scaled) {
      return leaf.realType().numberOf((Value.Real) held)
          == leaf.realType().numberOf((Value.Real) value);
    }
    boolean keepsPayloads =
        leaf.encoding().limits().equals(Limits.NONE)
            && leaf.encoding().coding() != Coding.HALF_FLOAT;
    return keepsPayloads
        ? held.equals(value)
        : leaf.withoutPayload(held).equals(leaf.withoutPayload(value));
  }

  private static Optional<BigInteger> numberOf(Leaf leaf, byte[] bytes, Value value) {
    Kind kind = leaf.kind();
    if (value instanceof Value.Whole whole) {
      return Optional.of(whole.number());
    }
    if (value instanceof Value.Real real) {
      return numberOfReal(leaf.encoding(), real);
    }
    if (value instanceof Value.Flag flag) {
      return Optional.of(flag.set() ? BigInteger.ONE : BigInteger.ZERO);
    }
    if (value instanceof Value.Moment moment) {
      return Optional.of(TimeModel.ticksOf((Kind.Time) kind, moment.instant()));
    }
    if (value instanceof Value.LocalMoment moment) {
      return Optional.of(TimeModel.dosBitsOf(moment.time()));
    }
    if (value instanceof Value.Flags wanted) {
      BigInteger bits = leaf.bitsIn(bytes);
      for (Kind.Constant constant : ((Kind.Flags) kind).constants()) {
        BigInteger mask = constant.firstCode();
        if (wanted.constants().contains(constant.name())) {
          bits = bits.or(mask);
        } else if (bits.and(mask).equals(mask)) {
          bits = bits.andNot(mask);
        }
      }
      return Optional.of(bits);
    }
    return ((Kind.Choice) kind)
        .constants().stream()
            .filter(constant -> value.equals(new Value.Named(constant.name())))
            .map(Kind.Constant::firstCode)
            .findAny();
  }

  private static Optional<BigInteger> numberOfReal(Encoding encoding, Value.Real real) {
    if (encoding.kind() instanceof Kind.Scaled scaled) {
      return Optional.of(Kind.Real.DOUBLE.numberOf(real))
          .filter(Double::isFinite)
          .map(number -> scaled.nearestStep(new BigDecimal(number)));
    }
    return encoding.coding() == Coding.HALF_FLOAT
        ? HalfModel.bitsOf(((Kind.Real) encoding.kind()).numberOf(real)).map(BigInteger::valueOf)
        : Optional.of(real.bits());
  }

  /** Returns whether what would be stored is a value, and one within the slot's range. */
  private static boolean allows(Encoding encoding, BigInteger number) {
    Kind kind = encoding.kind();
    if (kind instanceof Kind.Real real) {
      Value stored = meaning(encoding, number).orElseThrow();
      return encoding.limits().allow(real.numberOf((Value.Real) stored), real);
    }
    if (kind instanceof Kind.Time time) {
      return TimeModel.instantOf(time, number).isPresent();
    }
    return encoding
        .limits()
        .allow(
            kind instanceof Kind.Scaled scaled ? scaled.valueOf(number) : new BigDecimal(number));
  }

  private static byte[] reordered(Leaf leaf, byte[] id) {
    byte[] reordered = id.clone();
    for (int i = 0; leaf.order() == ByteOrder.LITTLE_ENDIAN && i < MICROSOFT_ORDER.length; i++) {
      reordered[i] = id[MICROSOFT_ORDER[i]];
    }
    return reordered;
  }
}
