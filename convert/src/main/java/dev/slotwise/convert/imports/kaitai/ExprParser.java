package dev.slotwise.convert.imports.kaitai;

import dev.slotwise.convert.imports.kaitai.Expr.Form;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.StringJoiner;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Parses Kaitai's expressions, whose operators bind as Python's do. */
final class ExprParser {
  private static final int MOST_LEVELS = 128;
  private static final Pattern SPACE = Pattern.compile("(?:\\s|\\\\\\n|#[^\\n]*+)*+");
  private static final Pattern NAME = Pattern.compile("[A-Za-z_]\\w*+");
  private static final Pattern FLOAT =
      Pattern.compile(
          "(?:\\d*+\\.\\d++|\\d++\\.(?!\\s*+[A-Za-z_]))(?:[eE][-+]?\\d++)?|\\d++[eE][-+]?\\d++");
  private static final Pattern INTEGER =
      Pattern.compile(
          "(?i)(?:0x[\\p{XDigit}_]{1,80}|0b[01_]{1,160}|0o[0-7_]{1,80}|[1-9][\\d_]{0,80}|0)(?!\\w)");
  private static final Pattern QUOTED = Pattern.compile("(?s)'[^']*+'|\"(?:[^\"\\\\]|\\\\.)*+\"");
  private static final Pattern ESCAPE =
      Pattern.compile("(?s)\\\\(?:u(\\p{XDigit}{4})|([0-7]{1,5})|(.))");
  private static final Pattern COMPARISON = Pattern.compile("[<>=!]=|[<>]");
  private static final Pattern SIGN = Pattern.compile("[-+~]");
  private static final Pattern SIZE_OF = Pattern.compile("(?:bit)?sizeof(?=\\s*+<)");
  private static final Pattern CAST = Pattern.compile("as\\s*+<");
  private static final Pattern NOT = Pattern.compile("not\\b");
  private static final Pattern TEMPLATE = Pattern.compile("f(?=\")");

  /** The operators, loosest first. Negations and comparisons come after the first two. */
  private static final List<Pattern> INFIX =
      Stream.of("or\\b", "and\\b", "\\|", "\\^", "&", "<<|>>", "[-+]", "[*/%]")
          .map(Pattern::compile)
          .toList();

  private static final int ARITHMETIC = 2;

  private final Yaml source;
  private final String text;
  private int at;
  private int levels;

  ExprParser(Yaml source) {
    this.source = source;
    this.text = source.expression();
  }

  Expr whole() {
    return ended(choice());
  }

  /** Parses the name of a type, with its arguments. */
  Data.User userType() {
    List<String> path = List.of(typeName().split("::", -1));
    List<Expr> arguments = skip("(") ? listUpTo(")") : List.of();
    return ended(
        new Data.User(
            path, arguments.stream().map(expr -> new Formula(expr, source.line())).toList()));
  }

  private <T> T ended(T parsed) {
    take(SPACE);
    if (at < text.length()) {
      throw expected("an operator or the end");
    }
    return parsed;
  }

  private Expr choice() {
    int before = deepen();
    Expr parsed = infix(0);
    if (skip("?")) {
      Expr then = choice();
      require(":");
      parsed = Expr.of(Form.CHOICE, "?", parsed, then, choice());
    }
    levels = before;
    return parsed;
  }

  private Expr infix(int rank) {
    int before = levels;
    Expr left = operandOf(rank);
    for (Optional<String> operator = take(INFIX.get(rank));
        operator.isPresent();
        operator = take(INFIX.get(rank))) {
      deepen();
      left = Expr.of(Form.INFIX, operator.get(), left, operandOf(rank));
    }
    levels = before;
    return left;
  }

  private Expr operandOf(int rank) {
    if (rank + 1 == ARITHMETIC) {
      return comparison();
    }
    return rank + 1 < INFIX.size() ? infix(rank + 1) : factor();
  }

  private Expr comparison() {
    if (take(NOT).isPresent()) {
      deepen();
      return Expr.of(Form.PREFIX, "not", comparison());
    }
    Expr left = infix(ARITHMETIC);
    Optional<String> operator = take(COMPARISON);
    return operator.isEmpty() ? left : Expr.of(Form.INFIX, operator.get(), left, infix(ARITHMETIC));
  }

  private Expr factor() {
    Optional<String> sign = take(SIGN);
    if (sign.isPresent()) {
      deepen();
      return sign.get().equals("+") ? factor() : Expr.of(Form.PREFIX, sign.get(), factor());
    }
    Expr value = atom();
    while (true) {
      if (skip("[")) {
        value = Expr.of(Form.INDEX, "", value, choice());
        require("]");
      } else if (skip(".")) {
        value = afterDot(value);
      } else {
        return value;
      }
      deepen();
    }
  }

  private Expr afterDot(Expr owner) {
    if (take(CAST).isPresent()) {
      return Expr.of(Form.CAST, typeInBrackets(), owner);
    }
    String name = name();
    return skip("(")
        ? new Expr(
            Form.CALL, name, Stream.concat(Stream.of(owner), listUpTo(")").stream()).toList())
        : Expr.of(Form.ATTRIBUTE, name, owner);
  }

  private Expr atom() {
    if (skip("(")) {
      Expr inner = choice();
      require(")");
      return inner;
    }
    if (skip("[")) {
      return new Expr(Form.LIST, "", listUpTo("]"));
    }
    Optional<String> measure = take(SIZE_OF);
    if (measure.isPresent()) {
      require("<");
      return Expr.of(
          measure.get().equals("sizeof") ? Form.SIZE_OF : Form.BIT_SIZE_OF, typeInBrackets());
    }
    return literal()
        .orElseGet(
            () -> {
              String name = typeName();
              return Expr.of(name.contains("::") ? Form.LABEL : Form.NAME, name);
            });
  }

  private Optional<Expr> literal() {
    Form form = take(TEMPLATE).isPresent() ? Form.TEMPLATE : Form.TEXT;
    List<String> pieces = new ArrayList<>();
    for (Optional<String> next = take(QUOTED); next.isPresent(); next = take(QUOTED)) {
      pieces.add(unquoted(next.get()));
    }
    return pieces.isEmpty()
        ? take(FLOAT)
            .map(digits -> Expr.of(Form.FLOAT, digits))
            .or(() -> take(INTEGER).map(digits -> Expr.of(Form.INTEGER, plain(digits))))
        : Optional.of(Expr.of(form, String.join("", pieces)));
  }

  /** Returns a number in decimal, or in hexadecimal if it was written as bits. */
  private String plain(String spelt) {
    String digits = spelt.replace("_", "").toLowerCase(Locale.ROOT);
    if (!digits.startsWith("0") || digits.length() == 1) {
      return digits;
    }
    if (digits.length() == 2) {
      throw expected("a digit");
    }
    int radix = digits.startsWith("0x") ? 16 : digits.startsWith("0o") ? 8 : 2;
    return "0x" + new BigInteger(digits.substring(2), radix).toString(16).toUpperCase(Locale.ROOT);
  }

  private String unquoted(String quoted) {
    String inner = quoted.substring(1, quoted.length() - 1);
    return quoted.startsWith("'")
        ? inner
        : ESCAPE.matcher(inner).replaceAll(found -> Matcher.quoteReplacement(unescaped(found)));
  }

  private String unescaped(MatchResult escape) {
    if (escape.group(3) == null) {
      return Character.toString(
          escape.group(1) == null
              ? Integer.parseInt(escape.group(2), 8)
              : Integer.parseInt(escape.group(1), 16));
    }
    int known = "abtnvfre'\"\\".indexOf(escape.group(3));
    if (known < 0) {
      throw expected("a known escape");
    }
    return "\007\b\t\n\013\f\r\033'\"\\".substring(known, known + 1);
  }

  private List<Expr> listUpTo(String end) {
    List<Expr> items = new ArrayList<>();
    while (!skip(end)) {
      items.add(choice());
      if (!skip(",")) {
        require(end);
        break;
      }
    }
    return items;
  }

  private String typeInBrackets() {
    String name = typeName();
    if (skip("[")) {
      require("]");
      name += "[]";
    }
    require(">");
    return name;
  }

  private String typeName() {
    StringJoiner path = new StringJoiner("::");
    do {
      path.add(name());
    } while (skip("::"));
    return path.toString();
  }

  private String name() {
    return take(NAME).orElseThrow(() -> expected("a name or a value"));
  }

  /** Counts one more operation around what follows, and returns the count before it. */
  private int deepen() {
    if (levels >= MOST_LEVELS) {
      throw source.wrong("is more than " + MOST_LEVELS + " operations deep");
    }
    return levels++;
  }

  private void require(String symbol) {
    if (!skip(symbol)) {
      throw expected(symbol);
    }
  }

  private boolean skip(String symbol) {
    skipSpace();
    boolean isThere = text.startsWith(symbol, at);
    at += isThere ? symbol.length() : 0;
    return isThere;
  }

  private Optional<String> take(Pattern token) {
    skipSpace();
    Matcher found = token.matcher(text).region(at, text.length());
    if (!found.lookingAt()) {
      return Optional.empty();
    }
    at = found.end();
    return Optional.of(found.group());
  }

  private void skipSpace() {
    Matcher space = SPACE.matcher(text).region(at, text.length());
    at = space.lookingAt() ? space.end() : at;
  }

  private Obstacle expected(String what) {
    return source.wrong("needs " + what + " at column " + (at + 1));
  }
}
