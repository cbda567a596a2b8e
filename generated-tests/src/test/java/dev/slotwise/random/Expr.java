package dev.slotwise.random;

import java.math.BigInteger;
import java.nio.ByteOrder;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * The oracle's own tree of an expression. A value is a {@code long}, and a boolean is 1 or 0. The
 * drawer keeps the two apart.
 */
public sealed interface Expr {
  int PREFIX = 11;
  int TIGHTEST = 12;

  /** Returns the source, with only those parentheses that Java's precedence needs. */
  String text();

  /** Returns the bits of the value, as a signed number, or throws {@link FileError}. */
  BigInteger valueIn(Scope scope);

  default int precedence() {
    return TIGHTEST;
  }

  /** Returns whether a negative value stands for an unsigned one of 2^63 or more. */
  default boolean isUnsigned() {
    return false;
  }

  default List<Expr> operands() {
    return List.of();
  }

  /** Returns the name under which it is tallied. */
  default String form() {
    return getClass().getSimpleName();
  }

  default Stream<Expr> walk() {
    return Stream.concat(Stream.of(this), operands().stream().flatMap(Expr::walk));
  }

  default boolean holdsIn(Scope scope) {
    return valueIn(scope).signum() != 0;
  }

  /** Returns the value for arithmetic, which takes no unsigned number of 2^63 or more. */
  default BigInteger numberIn(Scope scope) {
    BigInteger value = valueIn(scope);
    FileError.unless(scope.wraps() || !isUnsigned() || value.signum() >= 0);
    return value;
  }

  private String textAt(int least) {
    return precedence() < least ? "(" + text() + ")" : text();
  }

  static BigInteger truth(boolean holds) {
    return holds ? BigInteger.ONE : BigInteger.ZERO;
  }

  /** What is known without the bytes: a literal, a {@code size} or a {@code count}. */
  record Fixed(String form, String text, long value) implements Expr {
    static Fixed of(long value) {
      return new Fixed("literal", Long.toString(value), value);
    }

    @Override
    public BigInteger valueIn(Scope scope) {
      return BigInteger.valueOf(value);
    }
  }

  /** An operator before its operand. */
  record Prefixed(Prefix prefix, Expr operand) implements Expr {
    enum Prefix {
      NOT("!"),
      COMPLEMENT("~"),
      NEGATE("-");

      private final String symbol;

      Prefix(String symbol) {
        this.symbol = symbol;
      }
    }

    @Override
    public String text() {
      return prefix.symbol + operand.textAt(TIGHTEST);
    }

    @Override
    public BigInteger valueIn(Scope scope) {
      return switch (prefix) {
        case NOT -> truth(!operand.holdsIn(scope));
        case COMPLEMENT -> operand.valueIn(scope).not();
        case NEGATE -> scope.fit(operand.numberIn(scope).negate());
      };
    }

    @Override
    public int precedence() {
      return PREFIX;
    }

    @Override
    public boolean isUnsigned() {
      return prefix == Prefix.COMPLEMENT && operand.isUnsigned();
    }

    @Override
    public List<Expr> operands() {
      return List.of(operand);
    }

    @Override
    public String form() {
      return prefix.name();
    }
  }

  /** An operator between its operands, or a function of two. */
  record Joined(Operator operator, Expr left, Expr right) implements Expr {
    @Override
    public String text() {
      return precedence() == TIGHTEST
          ? operator.symbol + "(" + left.text() + ", " + right.text() + ")"
          : left.textAt(precedence())
              + " "
              + operator.symbol
              + " "
              + right.textAt(precedence() + 1);
    }

    @Override
    public BigInteger valueIn(Scope scope) {
      return scope.fit(operator.apply(left, right, scope));
    }

    @Override
    public int precedence() {
      return operator.precedence;
    }

    @Override
    public boolean isUnsigned() {
      return switch (operator) {
        case BIT_OR, XOR, BIT_AND -> left.isUnsigned() || right.isUnsigned();
        case SHIFT_RIGHT, SHIFT_RIGHT_UNSIGNED -> left.isUnsigned();
        default -> false;
      };
    }

    @Override
    public List<Expr> operands() {
      return List.of(left, right);
    }

    @Override
    public String form() {
      return operator.name();
    }
  }

  /** {@code condition ? then : otherwise} */
  record Either(Expr condition, Expr then, Expr otherwise) implements Expr {
    @Override
    public String text() {
      return condition.textAt(1) + " ? " + then.text() + " : " + otherwise.text();
    }

    @Override
    public BigInteger valueIn(Scope scope) {
      return (condition.holdsIn(scope) ? then : otherwise).valueIn(scope);
    }

    @Override
    public int precedence() {
      return 0;
    }

    @Override
    public boolean isUnsigned() {
      return then.isUnsigned() || otherwise.isUnsigned();
    }

    @Override
    public List<Expr> operands() {
      return List.of(condition, then, otherwise);
    }
  }

  /** What names a slot. */
  sealed interface Routed extends Expr {
    Route route();

    @Override
    default List<Expr> operands() {
      return route().indexes();
    }
  }

  /** A slot's decoded number, or its boolean. */
  record Read(Route route) implements Routed {
    @Override
    public String text() {
      return route.text();
    }

    @Override
    public BigInteger valueIn(Scope scope) {
      Leaf leaf = route.reach(scope);
      BigInteger number = NumberModel.read(leaf, scope.bytes()).orElseThrow(FileError::new);
      return leaf.kind() instanceof Kind.Flag
          ? truth(number.signum() != 0)
          : BigInteger.valueOf(number.longValue());
    }

    @Override
    public boolean isUnsigned() {
      Encoding encoding = route.last().slot().encoding();
      return encoding.isUnsignedLong() && !(encoding.kind() instanceof Kind.Flag);
    }
  }

  /** Whether a slot holds a text or an enum's constant, which is written as {@code literal}. */
  record Holds(Route route, Value value, String literal, boolean literalFirst) implements Routed {
    @Override
    public String text() {
      return literalFirst ? literal + " == " + route.text() : route.text() + " == " + literal;
    }

    @Override
    public BigInteger valueIn(Scope scope) {
      return truth(ByteModel.read(route.reach(scope), scope.bytes()).equals(Optional.of(value)));
    }

    @Override
    public int precedence() {
      return Operator.EQUAL.precedence;
    }

    @Override
    public String form() {
      return value instanceof Value.Text ? "is text" : "is constant";
    }
  }

  /** Whether an overlay's condition holds. */
  record Has(Route route) implements Routed {
    @Override
    public String text() {
      return "has(" + route.text() + ")";
    }

    @Override
    public BigInteger valueIn(Scope scope) {
      return truth(route.locate(scope).isPresent(scope.bytes()));
    }
  }

  /** A derived value, of the layout that the route leads into. */
  record Computed(Route route, Derived derived) implements Routed {
    @Override
    public String text() {
      return (route.links().isEmpty() ? "" : route.text() + ".") + derived.name();
    }

    @Override
    public BigInteger valueIn(Scope scope) {
      return derived.valueIn(route.enter(scope), scope.bytes());
    }
  }

  /** A function over some bytes, in which the checksum's own bits count as zero. */
  record Digested(Digest digest, Optional<Digest.Crc> crc, Cover cover) implements Expr {
    @Override
    public String text() {
      return "%s(%s%s)"
          .formatted(
              digest.name().toLowerCase(Locale.ROOT),
              crc.map(Digest.Crc::arguments).orElse(""),
              cover.text());
    }

    @Override
    public BigInteger valueIn(Scope scope) {
      byte[] bytes = scope.checksum().orElseThrow().withBits(scope.bytes(), BigInteger.ZERO);
      int[] covered = cover.offsetsIn(scope).map(i -> Byte.toUnsignedInt(bytes[i])).toArray();
      ByteOrder order = scope.instance().layout().order().orElse(ByteOrder.BIG_ENDIAN);
      return BigInteger.valueOf(digest.of(covered, order, crc));
    }

    @Override
    public List<Expr> operands() {
      return cover.operands();
    }

    @Override
    public String form() {
      return digest.name();
    }
  }
}
