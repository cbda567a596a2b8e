package dev.slotwise.convert.imports.kaitai;

import dev.slotwise.schema.SourceLine;
import java.util.stream.Stream;

/** A whole expression, and where it stands. */
record Formula(Expr expr, SourceLine line) {
  static Formula of(Yaml source) {
    return new Formula(new ExprParser(source).whole(), source.line());
  }

  /** Returns the names, or the attributes, that are in it. */
  Stream<String> words(Expr.Form form) {
    return expr.withAllInner().stream().filter(inner -> inner.form() == form).map(Expr::text);
  }

  boolean mentions(String name) {
    return words(Expr.Form.NAME).anyMatch(name::equals);
  }

  /** Returns whether its value depends on how far a stream has been read. */
  boolean readsPosition() {
    return expr.withAllInner().stream()
        .anyMatch(
            inner ->
                (inner.is(Expr.Form.ATTRIBUTE, "pos") || inner.is(Expr.Form.ATTRIBUTE, "eof"))
                    && inner.operand(0).text().equals("_io"));
  }
}
