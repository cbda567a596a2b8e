package dev.slotwise.convert.imports.kaitai;

import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** An expression of ours, which knows when it needs parentheses. */
record Code(String text, Rank rank) {
  /** How tightly an operator binds, loosest first. */
  enum Rank {
    CHOICE,
    OR,
    AND,
    BIT_OR("|"),
    XOR("^"),
    BIT_AND("&"),
    EQUALITY("==", "!="),
    ORDER("<", "<=", ">", ">="),
    SHIFT("<<", ">>"),
    SUM("+", "-"),
    PRODUCT("*", "/", "%"),
    PREFIX,
    ATOM;

    private final String symbols;

    Rank(String... symbols) {
      this.symbols = " " + String.join(" ", symbols) + " ";
    }

    static Rank of(String symbol) {
      return Stream.of(values())
          .filter(rank -> rank.symbols.contains(" " + symbol + " "))
          .findFirst()
          .orElseThrow();
    }

    /** Few readers know how these bind, so their operands get parentheses anyway. */
    boolean isObscure() {
      return this == BIT_OR || this == XOR || this == BIT_AND || this == SHIFT;
    }
  }

  /** Keeps a long chain of conditions within the depth that an expression may have. */
  private static final int LONGEST_CHAIN = 32;

  static Code atom(String text) {
    return new Code(text, Rank.ATOM);
  }

  static Code of(long number) {
    return new Code(Long.toString(number), number < 0 ? Rank.PREFIX : Rank.ATOM);
  }

  static Code call(String function, String argument) {
    return atom(function + "(" + argument + ")");
  }

  static Code all(List<Code> conditions) {
    return conditions.isEmpty() ? atom("true") : chain(conditions, " && ", Rank.AND);
  }

  static Code any(List<Code> conditions) {
    return conditions.isEmpty() ? atom("false") : chain(conditions, " || ", Rank.OR);
  }

  Code infix(String symbol, Code right) {
    Rank own = Rank.of(symbol);
    return new Code(
        (rank == own ? text : beside(own)) + " " + symbol + " " + right.beside(own), own);
  }

  Code prefix(String symbol) {
    return new Code(symbol + within(Rank.ATOM), Rank.PREFIX);
  }

  Code choose(Code then, Code otherwise) {
    return new Code(
        within(Rank.OR) + " ? " + then.within(Rank.OR) + " : " + otherwise.text, Rank.CHOICE);
  }

  private String beside(Rank operator) {
    return rank == operator
        ? "(" + text + ")"
        : within(operator.isObscure() ? Rank.PREFIX : operator);
  }

  private String within(Rank least) {
    return rank.compareTo(least) < 0 ? "(" + text + ")" : text;
  }

  private static Code chain(List<Code> conditions, String symbol, Rank rank) {
    if (conditions.size() == 1) {
      return conditions.get(0);
    }
    if (conditions.size() > LONGEST_CHAIN) {
      Code rest = chain(conditions.subList(LONGEST_CHAIN, conditions.size()), symbol, rank);
      Code first = chain(conditions.subList(0, LONGEST_CHAIN), symbol, rank);
      return new Code("(" + first.text + ")" + symbol + "(" + rest.text + ")", rank);
    }
    return new Code(
        conditions.stream().map(each -> each.within(rank)).collect(Collectors.joining(symbol)),
        rank);
  }
}
