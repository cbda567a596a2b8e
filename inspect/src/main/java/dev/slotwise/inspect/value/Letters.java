package dev.slotwise.inspect.value;

import dev.slotwise.inspect.InspectException;
import dev.slotwise.schema.CharTable;
import dev.slotwise.schema.ValueType.TextType;
import dev.slotwise.schema.text.Escapes;
import java.io.ByteArrayOutputStream;
import java.nio.ByteBuffer;
import java.nio.CharBuffer;
import java.nio.charset.Charset;
import java.nio.charset.CharsetDecoder;
import java.nio.charset.CodingErrorAction;
import java.util.HexFormat;
import java.util.Locale;
import java.util.function.Supplier;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Turns the bytes of a text into characters and back: by a charset, or by a table. */
sealed interface Letters {
  /** No piece of a decoded text is longer. */
  int PIECE = 1_000;

  static Letters of(TextType type) {
    return type.table()
        .<Letters>map(OfTable::new)
        .orElseGet(() -> new OfCharset(Charset.forName(type.charset())));
  }

  /** Returns a source of pieces. Each takes bytes from the buffer, and is valid until the next. */
  Supplier<CharSequence> piecesOf(ByteBuffer text);

  /** Returns the bytes of a text. One with a character that has none will not read back. */
  byte[] encode(String text);

  /** Returns a text as it would read back, where there are several ways to spell it. */
  default String canonical(String text) {
    return text;
  }

  /** A charset that every Java has. */
  record OfCharset(Charset charset) implements Letters {
    @Override
    public Supplier<CharSequence> piecesOf(ByteBuffer text) {
      CharsetDecoder decoder =
          charset
              .newDecoder()
              .onMalformedInput(CodingErrorAction.REPLACE)
              .onUnmappableCharacter(CodingErrorAction.REPLACE);
      CharBuffer piece = CharBuffer.allocate((int) Math.min(PIECE, 2L * text.remaining()));
      return () -> {
        decoder.decode(text, piece.clear(), true);
        return piece.flip();
      };
    }

    @Override
    public byte[] encode(String text) {
      return text.getBytes(charset);
    }
  }

  /** A table of one byte to a character. In an alphabet, other bytes are spelt as {E1}. */
  record OfTable(CharTable table) implements Letters {
    private static final Pattern ESCAPE = Pattern.compile("\\{(\\p{XDigit}{2})}");

    @Override
    public Supplier<CharSequence> piecesOf(ByteBuffer text) {
      return () -> {
        StringBuilder piece = new StringBuilder();
        while (text.hasRemaining() && piece.length() + "{00}".length() <= PIECE) {
          int code = Byte.toUnsignedInt(text.get());
          char letter = table.letters().charAt(code);
          piece.append(
              letter == CharTable.NONE && isAlphabet() ? "{%02X}".formatted(code) : "" + letter);
        }
        return piece;
      };
    }

    @Override
    public byte[] encode(String text) {
      ByteArrayOutputStream bytes = new ByteArrayOutputStream();
      Matcher escape = ESCAPE.matcher(text);
      for (int at = 0; at < text.length(); ) {
        if (isAlphabet() && escape.region(at, text.length()).lookingAt()) {
          bytes.write(HexFormat.fromHexDigits(escape.group(1)));
          at = escape.end();
        } else {
          bytes.write(codeOf(text.codePointAt(at++)));
        }
      }
      return bytes.toByteArray();
    }

    @Override
    public String canonical(String text) {
      return isAlphabet()
          ? ESCAPE.matcher(text).replaceAll(escape -> escape.group().toUpperCase(Locale.ROOT))
          : text;
    }

    private int codeOf(int letter) {
      int code = letter == CharTable.NONE ? -1 : table.letters().indexOf(letter);
      if (code < 0) {
        throw new InspectException(
            "it has no byte for the character " + Escapes.quoted(Character.toString(letter)));
      }
      return code;
    }

    private boolean isAlphabet() {
      return table.alphabet().isPresent();
    }
  }
}
