package dev.slotwise.imported;

import dev.slotwise.inspect.value.Value;
import dev.slotwise.random.Dice;
import java.math.BigInteger;
import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.util.HexFormat;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** What a C type holds. It knows nothing of where its values lie: that is left to clang. */
sealed interface CType {
  /** Draws a value for all that lies at a path. In a union, that is one of the members. */
  Stream<Written> draw(String path, Dice dice);

  /** Returns the most values that it holds. */
  default int weight() {
    return 1;
  }

  /** An integer, a bit field or, with a cast before its literal, a pointer. */
  record Whole(int bits, boolean isSigned, String cast) implements CType {
    Whole(int bits, boolean isSigned) {
      this(bits, isSigned, "");
    }

    BigInteger least() {
      return isSigned ? BigInteger.ONE.shiftLeft(bits - 1).negate() : BigInteger.ZERO;
    }

    BigInteger most() {
      return least().add(BigInteger.ONE.shiftLeft(bits)).subtract(BigInteger.ONE);
    }

    boolean holds(BigInteger number) {
      return least().compareTo(number) <= 0 && number.compareTo(most()) <= 0;
    }

    BigInteger any(Dice dice) {
      return dice.oneIn(4)
          ? dice.pick(List.of(least(), most()))
          : new BigInteger(1, dice.bytes(8)).shiftRight(Long.SIZE - bits).add(least());
    }

    @Override
    public Stream<Written> draw(String path, Dice dice) {
      BigInteger number = any(dice);
      return Stream.of(
          new Written(
              path, cast + literalOf(number), new Value.Whole(number), OptionalInt.of(bits)));
    }
  }

  /** A plain {@code char}: a number when it stands alone, and text in an array. */
  record Letter(boolean isSigned) implements CType {
    @Override
    public Stream<Written> draw(String path, Dice dice) {
      return new Whole(Byte.SIZE, isSigned).draw(path, dice);
    }
  }

  record Bool(int bits) implements CType {
    @Override
    public Stream<Written> draw(String path, Dice dice) {
      boolean isSet = dice.oneIn(2);
      return Stream.of(
          new Written(path, isSet ? "1" : "0", new Value.Flag(isSet), OptionalInt.of(bits)));
    }
  }

  record Constant(String name, BigInteger code) {}

  /** An enum, which may also hold a code that has no constant. */
  record Coded(Whole stored, List<Constant> constants) implements CType {
    @Override
    public Stream<Written> draw(String path, Dice dice) {
      BigInteger wanted = dice.pick(constants).code();
      BigInteger code = stored.holds(wanted) && !dice.oneIn(4) ? wanted : stored.any(dice);
      Optional<String> name =
          constants.stream().filter(one -> one.code().equals(code)).map(Constant::name).findFirst();
      return Stream.of(
          new Written(
              path,
              name.orElse(literalOf(code)),
              new Value.Code(code, name),
              OptionalInt.of(stored.bits())));
    }
  }

  record Real(boolean isFloat) implements CType {
    @Override
    public Stream<Written> draw(String path, Dice dice) {
      double exact = Math.scalb(dice.between(-999_999, 999_999) / 7.0, dice.between(-60, 60));
      double number = isFloat ? (float) exact : exact;
      return Stream.of(
          new Written(
              path,
              Double.toHexString(number),
              new Value.Real(number, isFloat),
              OptionalInt.empty()));
    }
  }

  /** A type that no slot can read, and that must still keep its neighbours in their places. */
  record Opaque() implements CType {
    @Override
    public Stream<Written> draw(String path, Dice dice) {
      return Stream.empty();
    }
  }

  /** A {@code char[size]}, which its text may fill without a NUL. */
  record Text(int size) implements CType {
    @Override
    public Stream<Written> draw(String path, Dice dice) {
      byte[] letters = new byte[dice.oneIn(2) ? size : dice.between(0, size)];
      StringBuilder literal = new StringBuilder();
      for (int i = 0; i < letters.length; i++) {
        int letter = dice.between(1, 255);
        letters[i] = (byte) letter;
        literal.append("\\%03o".formatted(letter));
      }
      Value text = new Value.Text(new String(letters, StandardCharsets.ISO_8859_1));
      return Stream.of(new Written(path, "\"" + literal + "\"", text, OptionalInt.empty()));
    }
  }

  /** An {@code unsigned char[size]}. */
  record Bytes(int size) implements CType {
    @Override
    public Stream<Written> draw(String path, Dice dice) {
      byte[] bytes = dice.bytes(size);
      String literal = "{" + HexFormat.ofDelimiter(", ").withPrefix("0x").formatHex(bytes) + "}";
      return Stream.of(
          new Written(path, literal, new Value.Raw(ByteBuffer.wrap(bytes)), OptionalInt.empty()));
    }
  }

  record Array(CType element, int count) implements CType {
    @Override
    public Stream<Written> draw(String path, Dice dice) {
      return IntStream.range(0, count)
          .boxed()
          .flatMap(i -> element.draw(path + "[" + i + "]", dice));
    }

    @Override
    public int weight() {
      return count * element.weight();
    }
  }

  /** A member of a struct. One without a name lends its own members to that struct. */
  record Member(Optional<String> name, CType type) {
    Stream<Written> draw(String holder, Dice dice) {
      return type.draw(
          name.map(own -> holder.isEmpty() ? own : holder + "." + own).orElse(holder), dice);
    }
  }

  record Struct(List<Member> members, boolean isUnion) implements CType {
    @Override
    public Stream<Written> draw(String path, Dice dice) {
      return isUnion
          ? dice.pick(members).draw(path, dice)
          : members.stream().flatMap(member -> member.draw(path, dice));
    }

    @Override
    public int weight() {
      return members.stream().mapToInt(member -> member.type().weight()).sum();
    }
  }

  /** C has no literal for the least {@code long long}, so a negative number is a complement. */
  static String literalOf(BigInteger number) {
    return number.signum() < 0
        ? "~" + number.not() + "LL"
        : number + (number.bitLength() < Long.SIZE ? "LL" : "ULL");
  }
}
