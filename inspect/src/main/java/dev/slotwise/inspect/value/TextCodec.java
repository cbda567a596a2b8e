package dev.slotwise.inspect.value;

import dev.slotwise.inspect.InspectException;
import dev.slotwise.schema.CharTable;
import dev.slotwise.schema.Pad;
import dev.slotwise.schema.ValueType.TextType;
import dev.slotwise.schema.text.Escapes;
import java.nio.ByteBuffer;
import java.nio.CharBuffer;
import java.nio.charset.Charset;
import java.nio.charset.CharsetDecoder;
import java.nio.charset.CoderResult;
import java.util.Arrays;
import java.util.OptionalInt;
import java.util.function.Consumer;
import java.util.function.Supplier;
import java.util.stream.IntStream;

/** Text of a fixed width. */
public final class TextCodec implements Codec {
  private final TextType type;
  private final Letters letters;
  private final byte[] padding;

  TextCodec(TextType type) {
    this.type = type;
    this.letters = Letters.of(type);
    this.padding = type.padding();
  }

  @Override
  public Value read(ByteBuffer element) {
    return new Value.Text(decode(element));
  }

  @Override
  public void write(ByteBuffer element, Value value) {
    String text = letters.canonical(require(Value.Text.class, value).text());
    if (text.equals(decode(element))) {
      return;
    }
    if (text.indexOf('\uFFFD') >= 0 && !isAllText(element)) {
      throw new InspectException(
          "it holds bytes that are no " + typeName() + ", and U+FFFD would take their place");
    }
    byte[] encoded = letters.encode(text);
    int room = element.limit() - (type.pad() == Pad.TERMINATED ? padding.length : 0);
    if (encoded.length > room || (encoded.length < room && padding.length == 0)) {
      throw new InspectException(
          "it has room for " + room + " bytes, but the text takes " + encoded.length);
    }
    byte[] padded = Arrays.copyOf(encoded, element.limit());
    for (int i = encoded.length; i < padded.length; i++) {
      padded[i] = padding[i % padding.length];
    }
    if (!text.equals(decode(ByteBuffer.wrap(padded)))) {
      throw new InspectException("it would not read this text back: it " + likelyCause());
    }
    element.put(0, padded);
  }

  @Override
  public Value parse(String typed) {
    return new Value.Text(typed);
  }

  @Override
  public String typeName() {
    return "text in " + Escapes.printable(type.canonicalName());
  }

  @Override
  public String display(ByteBuffer element) {
    ByteBuffer text = unpadded(element);
    return Escapes.quoted(letters.piecesOf(text).get()) + (text.hasRemaining() ? "..." : "");
  }

  /** Returns whether an element holds just this text, and decodes little more than that takes. */
  public boolean holds(ByteBuffer element, String text) {
    ByteBuffer stored = unpadded(element);
    Supplier<CharSequence> next = letters.piecesOf(stored);
    StringBuilder start = new StringBuilder();
    while (stored.hasRemaining() && start.length() <= text.length()) {
      start.append(next.get());
    }
    return text.contentEquals(start);
  }

  /** Returns the bytes that a text takes, unless the element holds it already. */
  public OptionalInt lengthIfOther(ByteBuffer element, String text) {
    String canonical = letters.canonical(text);
    return holds(element, canonical)
        ? OptionalInt.empty()
        : OptionalInt.of(letters.encode(canonical).length);
  }

  /** Decodes a piece at a time. A piece is valid only until the next is handed over. */
  public void readInPieces(ByteBuffer element, Consumer<CharSequence> pieces) {
    ByteBuffer text = unpadded(element);
    Supplier<CharSequence> next = letters.piecesOf(text);
    while (text.hasRemaining()) {
      pieces.accept(next.get());
    }
  }

  /** Returns whether every byte before the padding belongs to a character. */
  public boolean isAllText(ByteBuffer element) {
    ByteBuffer text = unpadded(element);
    if (type.table().isPresent()) {
      String table = type.table().get().letters();
      return IntStream.range(0, text.limit())
          .allMatch(i -> table.charAt(Byte.toUnsignedInt(text.get(i))) != CharTable.NONE);
    }
    CharsetDecoder strict = Charset.forName(type.charset()).newDecoder();
    CharBuffer piece = CharBuffer.allocate((int) Math.min(Letters.PIECE, 2L * text.remaining()));
    CoderResult result;
    do {
      result = strict.decode(text, piece.clear(), true);
    } while (result.isOverflow());
    return !result.isError();
  }

  private String likelyCause() {
    boolean isAlphabet = type.table().flatMap(CharTable::alphabet).isPresent();
    String end = isAlphabet ? "holds the byte that ends a text" : "holds a NUL";
    return (type.pad() == Pad.SPACE ? "ends in a space" : end)
        + (isAlphabet
            ? ", or gives a letter by its byte"
            : ", or has a character outside " + Escapes.printable(type.canonicalName()));
  }

  private String decode(ByteBuffer element) {
    StringBuilder text = new StringBuilder();
    readInPieces(element, text::append);
    return text.toString();
  }

  private ByteBuffer unpadded(ByteBuffer element) {
    if (padding.length == 0) {
      return element.slice();
    }
    boolean trailing = type.pad() == Pad.SPACE;
    int end = trailing ? element.limit() : 0;
    while (trailing && end > 0 && isPadding(element, end - padding.length)) {
      end -= padding.length;
    }
    while (!trailing && end < element.limit() && !isPadding(element, end)) {
      end += padding.length;
    }
    return element.slice(0, end);
  }

  private boolean isPadding(ByteBuffer element, int at) {
    for (int i = 0; i < padding.length; i++) {
      if (element.get(at + i) != padding[i]) {
        return false;
      }
    }
    return true;
  }
}
