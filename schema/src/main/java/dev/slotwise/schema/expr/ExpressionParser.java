package dev.slotwise.schema.expr;

import dev.slotwise.schema.Limits;
import dev.slotwise.schema.expr.Syntax.Form;
import dev.slotwise.schema.text.Phrases;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Supplier;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Reads an expression with Java's syntax and precedence. */
final class ExpressionParser {
  private static final Pattern TOKEN =
      Pattern.compile(
          "(?<number>[0-9]\\w*+(?:\\.[0-9]\\w*+)?)|(?<name>\\p{javaJavaIdentifierStart}[\\p{javaJavaIdentifierPart}&&\\P{C}]*+)"
              + "|(?<text>'(?:[^'\\\\]++|\\\\['\\\\])*+')|>>>|<<|>>|[<>=!]=|&&|\\|\\||[-+*/%&|^~!<>?:.,()\\[\\]]");

  private static final Set<String> TYPES =
      Set.of("byte", "short", "char", "int", "long", "float", "double");

  private final String source;
  private final Matcher matcher;
  private int at;
  private String token = "";
  private int nesting;

  private ExpressionParser(String source) {
    this.source = source;
    this.matcher = TOKEN.matcher(source);
  }

  static Syntax parse(String source) {
    if (source.length() > Limits.EXPRESSION_LENGTH) {
      throw new ExpressionException(
          Limits.EXPRESSION_LENGTH,
          "has %s characters; the limit is %s".formatted(source.length(), Limits.EXPRESSION_LENGTH),
          "Give parts of it a name with @Derived.");
    }
    ExpressionParser parser = new ExpressionParser(source);
    parser.advance();
    Syntax whole = parser.choice();
    if (!parser.token.isEmpty()) {
      throw parser.unexpected("an operator");
    }
    return whole;
  }

  private Syntax choice() {
    Syntax condition = infix(1);
    int question = at;
    if (!accept("?")) {
      return condition;
    }
    Syntax then = nested(this::choice);
    expect(":");
    return node(Form.CHOICE, "?", question, List.of(condition, then, nested(this::choice)));
  }

  private Syntax infix(int loosest) {
    Syntax left = prefix();
    for (Optional<Operator> next = Operator.infix(token);
        next.isPresent() && next.get().precedence() >= loosest;
        next = Operator.infix(token)) {
      int position = at;
      advance();
      left =
          node(
              Form.INFIX,
              next.get().symbol(),
              position,
              List.of(left, infix(next.get().precedence() + 1)));
    }
    return left;
  }

  private Syntax prefix() {
    String symbol = token;
    int position = at;
    if (accept("-") || accept("+") || accept("!") || accept("~")) {
      return node(Form.PREFIX, symbol, position, List.of(nested(this::prefix)));
    }
    Syntax path = primary();
    while (token.equals(".") || token.equals("[")) {
      position = at;
      if (accept("[")) {
        path = node(Form.INDEX, "[", position, List.of(path, nested(this::choice)));
        expect("]");
      } else {
        advance();
        Syntax name = leaf("name", Form.NAME).orElseThrow(() -> unexpected("a name"));
        if (token.equals("(")) {
          throw name.wrong(
              "calls a method",
              "Name a slot without parentheses, or call a function such as min by its bare name.");
        }
        path = node(Form.MEMBER, name.text(), name.at(), List.of(path));
      }
    }
    return path;
  }

  private Syntax primary() {
    if (accept("(")) {
      Syntax inner = nested(this::choice);
      expect(")");
      if (inner.form() == Form.NAME && TYPES.contains(inner.text())) {
        throw inner.wrong(
            "has a cast", "Remove it: every number is a long. To keep some bits, use &.");
      }
      return inner;
    }
    Syntax leaf =
        leaf("number", Form.NUMBER)
            .or(() -> leaf("text", Form.TEXT))
            .or(() -> leaf("name", Form.NAME))
            .orElseThrow(() -> unexpected("a value"));
    if (leaf.form() != Form.NAME || !accept("(")) {
      return leaf;
    }
    List<Syntax> arguments = new ArrayList<>();
    while (!accept(")")) {
      if (!arguments.isEmpty() && !accept(",")) {
        throw unexpected("a comma or )");
      }
      arguments.add(nested(this::choice));
    }
    return node(Form.CALL, leaf.text(), leaf.at(), arguments);
  }

  private Optional<Syntax> leaf(String group, Form form) {
    if (token.isEmpty() || matcher.group(group) == null) {
      return Optional.empty();
    }
    Syntax leaf = new Syntax(form, token, at, List.of());
    advance();
    return Optional.of(leaf);
  }

  private Syntax nested(Supplier<Syntax> part) {
    requireDepth(++nesting, at);
    Syntax syntax = part.get();
    nesting--;
    return syntax;
  }

  private static Syntax node(Form form, String text, int position, List<Syntax> operands) {
    Syntax node = new Syntax(form, text, position, operands);
    requireDepth(node.depth(), position);
    return node;
  }

  private static void requireDepth(int depth, int position) {
    if (depth > Limits.EXPRESSION_DEPTH) {
      throw new ExpressionException(
          position,
          "is more than " + Limits.EXPRESSION_DEPTH + " operations deep",
          "Give parts of it a name with @Derived.");
    }
  }

  private boolean accept(String symbol) {
    boolean found = token.equals(symbol);
    if (found) {
      advance();
    }
    return found;
  }

  private void expect(String symbol) {
    if (!accept(symbol)) {
      throw unexpected(symbol);
    }
  }

  /** Moves to the next token, which at the end is empty. */
  private void advance() {
    at += token.length();
    while (at < source.length() && Character.isWhitespace(source.charAt(at))) {
      at++;
    }
    token = matcher.region(at, source.length()).lookingAt() ? matcher.group() : "";
    if (token.isEmpty() && at < source.length()) {
      String remedy =
          switch (source.charAt(at)) {
            case '=' -> "Compare with ==.";
            case '"', '\'' ->
                "Write text between single quotes, with \\' for a quote and \\\\ for a backslash.";
            default -> "Remove it.";
          };
      throw new ExpressionException(
          at, "has a stray " + Phrases.quoted(Character.toString(source.codePointAt(at))), remedy);
    }
  }

  private ExpressionException unexpected(String wanted) {
    return new ExpressionException(
        at,
        token.isEmpty() ? "ends too early" : "has " + Phrases.quoted(token) + " out of place",
        "Write " + wanted + " there.");
  }
}
