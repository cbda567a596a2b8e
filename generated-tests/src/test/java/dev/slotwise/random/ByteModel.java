package dev.slotwise.random;

import java.math.BigInteger;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.Arrays;
import java.util.HexFormat;
import java.util.Optional;
import java.util.stream.IntStream;

/** The oracle: what reads and writes must do to the root's bytes, in plain arithmetic. */
public final class ByteModel {
  private ByteModel() {}

  /** Returns the value that a leaf holds. */
  public static Value read(Leaf leaf, byte[] bytes) {
    Kind kind = leaf.kind();
    if (kind instanceof Kind.Text text) {
      return new Value.Text(decode(text, elementOf(leaf, bytes)));
    }
    if (kind instanceof Kind.Raw) {
      return new Value.Raw(HexFormat.of().formatHex(elementOf(leaf, bytes)));
    }
    BigInteger number = readNumber(leaf, bytes);
    if (kind instanceof Kind.Choice choice) {
      return choice.constants().stream()
          .filter(constant -> constant.codes().stream().anyMatch(codes -> codes.contains(number)))
          .<Value>map(constant -> new Value.Named(constant.name()))
          .findAny()
          .orElse(new Value.Unknown());
    }
    if (kind instanceof Kind.Flag) {
      return new Value.Flag(number.signum() != 0);
    }
    return kind instanceof Kind.Real ? new Value.Real(number) : new Value.Whole(number);
  }

  /** Returns a copy of the bytes after a write, or nothing if the value must be refused. */
  public static Optional<byte[]> write(Leaf leaf, byte[] bytes, Value value) {
    if (read(leaf, bytes).equals(value)) {
      return Optional.of(bytes.clone());
    }
    return encode(leaf, bytes, value)
        .map(element -> ByteBuffer.wrap(bytes.clone()).put(leaf.offset(), element).array())
        .filter(after -> read(leaf, after).equals(value));
  }

  /** Stores what it can. {@link #write} refuses whatever then reads back as something else. */
  private static Optional<byte[]> encode(Leaf leaf, byte[] bytes, Value value) {
    int size = leaf.encoding().size();
    if (value instanceof Value.Text text) {
      return pad((Kind.Text) leaf.kind(), text.text(), size);
    }
    if (value instanceof Value.Raw raw) {
      return Optional.of(Arrays.copyOf(HexFormat.of().parseHex(raw.hex()), size));
    }
    return numberOf(leaf, value).map(number -> withNumber(leaf, bytes, number));
  }

  private static Optional<BigInteger> numberOf(Leaf leaf, Value value) {
    if (value instanceof Value.Whole whole) {
      return Optional.of(whole.number());
    }
    if (value instanceof Value.Real real) {
      return Optional.of(real.bits());
    }
    if (value instanceof Value.Flag flag) {
      return Optional.of(flag.set() ? BigInteger.ONE : BigInteger.ZERO);
    }
    return ((Kind.Choice) leaf.kind())
        .constants().stream()
            .filter(constant -> value.equals(new Value.Named(constant.name())))
            .map(constant -> constant.codes().get(0).first())
            .findAny();
  }

  private static BigInteger readNumber(Leaf leaf, byte[] bytes) {
    Encoding.Mask run = leaf.encoding().run();
    BigInteger bits = wordOf(leaf, bytes).and(run.bits()).shiftRight(run.shift());
    boolean negative = leaf.encoding().signed() && bits.testBit(run.width() - 1);
    return negative ? bits.subtract(BigInteger.TWO.pow(run.width())) : bits;
  }

  private static byte[] withNumber(Leaf leaf, byte[] bytes, BigInteger number) {
    Encoding.Mask run = leaf.encoding().run();
    BigInteger word =
        wordOf(leaf, bytes).andNot(run.bits()).or(number.shiftLeft(run.shift()).and(run.bits()));
    byte[] element = new byte[leaf.encoding().size()];
    for (int i = 0; i < element.length; i++) {
      element[i] = word.shiftRight(lowestBitOfByte(leaf, i)).byteValue();
    }
    return element;
  }

  private static BigInteger wordOf(Leaf leaf, byte[] bytes) {
    BigInteger word = BigInteger.ZERO;
    for (int i = 0; i < leaf.encoding().size(); i++) {
      BigInteger digit = BigInteger.valueOf(Byte.toUnsignedInt(bytes[leaf.offset() + i]));
      word = word.add(digit.shiftLeft(lowestBitOfByte(leaf, i)));
    }
    return word;
  }

  private static int lowestBitOfByte(Leaf leaf, int index) {
    boolean little = leaf.order() == ByteOrder.LITTLE_ENDIAN;
    return Byte.SIZE * (little ? index : leaf.encoding().size() - 1 - index);
  }

  private static String decode(Kind.Text kind, byte[] element) {
    byte[] pad = kind.padUnit();
    int[] textUnits =
        IntStream.range(0, element.length / pad.length)
            .filter(
                unit ->
                    !Arrays.equals(
                        element, unit * pad.length, (unit + 1) * pad.length, pad, 0, pad.length))
            .toArray();
    long units =
        kind.padding() == Kind.Padding.SPACE
            ? Arrays.stream(textUnits).max().orElse(-1) + 1
            : IntStream.range(0, textUnits.length).takeWhile(i -> textUnits[i] == i).count();
    return new String(element, 0, (int) units * pad.length, kind.charset());
  }

  private static Optional<byte[]> pad(Kind.Text kind, String text, int size) {
    byte[] pad = kind.padUnit();
    byte[] encoded = text.getBytes(kind.charset());
    int room = kind.padding() == Kind.Padding.TERMINATED ? size - pad.length : size;
    if (encoded.length > room) {
      return Optional.empty();
    }
    ByteBuffer element = ByteBuffer.allocate(size).put(encoded);
    while (element.hasRemaining()) {
      element.put(pad);
    }
    return Optional.of(element.array());
  }

  private static byte[] elementOf(Leaf leaf, byte[] bytes) {
    return Arrays.copyOfRange(bytes, leaf.offset(), leaf.offset() + leaf.encoding().size());
  }
}
