package dev.slotwise.convert.doc;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.Optional;
import javax.swing.text.html.parser.DTD;
import javax.swing.text.html.parser.Entity;
import javax.swing.text.html.parser.ParserDelegator;

/** The characters that HTML writes by name or by number. */
final class HtmlEntities {
  private HtmlEntities() {}

  /** Decodes what stands between the ampersand and the semicolon. */
  static Optional<String> decode(String name) {
    if (name.matches("#\\d{1,7}")) {
      return character(Integer.parseInt(name.substring(1)));
    }
    if (name.matches("#[xX]\\p{XDigit}{1,6}")) {
      return character(Integer.parseInt(name.substring(2), 16));
    }
    // The JDK's table is that of HTML 4, which lacks these.
    return switch (name) {
      case "apos" -> Optional.of("'");
      case "commat" -> Optional.of("@");
      case "lbrace" -> Optional.of("{");
      case "rbrace" -> Optional.of("}");
      default ->
          Optional.ofNullable(table().getEntity(name))
              .filter(Entity::isGeneral)
              .map(Entity::getString);
    };
  }

  private static Optional<String> character(int code) {
    return Optional.of(code).filter(Character::isValidCodePoint).map(Character::toString);
  }

  private static DTD table() {
    // Making a parser is the only public way to have the JDK load its table, which it does once.
    new ParserDelegator();
    try {
      return DTD.getDTD("html32");
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
