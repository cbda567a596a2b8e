package dev.slotwise.inspect.value;

import dev.slotwise.inspect.InspectException;
import dev.slotwise.schema.Pad;
import dev.slotwise.schema.ValueType.TextType;
import dev.slotwise.schema.text.Escapes;
import java.nio.ByteBuffer;
import java.nio.CharBuffer;
import java.nio.charset.Charset;
import java.nio.charset.CharsetDecoder;
import java.nio.charset.CodingErrorAction;
import java.util.Arrays;
import java.util.function.Consumer;

/** Text of a fixed width. */
public record TextCodec(Charset charset, Pad pad) implements Codec {
  private static final int MOST_SHOWN = 1_000;

  TextCodec(TextType type) {
    this(Charset.forName(type.charset()), type.pad());
  }

  @Override
  public Value read(ByteBuffer element) {
    return new Value.Text(decode(element));
  }

  @Override
  public void write(ByteBuffer element, Value value) {
    String text = require(Value.Text.class, value).text();
    String old = decode(element);
    if (text.equals(old)) {
      return;
    }
    if (text.indexOf('\uFFFD') >= 0 && !charset.encode(old).equals(unpadded(element))) {
      throw new InspectException(
          "it holds bytes that are no text in " + charset + ", and U+FFFD would take their place");
    }
    byte[] padding = padding();
    byte[] encoded = text.getBytes(charset);
    int room = element.limit() - (pad == Pad.TERMINATED ? padding.length : 0);
    if (encoded.length > room) {
      throw new InspectException(
          "it has room for " + room + " bytes, but the text takes " + encoded.length);
    }
    byte[] padded = Arrays.copyOf(encoded, element.limit());
    for (int i = encoded.length; i < padded.length; i++) {
      padded[i] = padding[i % padding.length];
    }
    if (!text.equals(decode(ByteBuffer.wrap(padded)))) {
      throw new InspectException(
          "it would not read this text back: it %s, or has a character outside %s"
              .formatted(pad == Pad.SPACE ? "ends in a space" : "holds a NUL", charset));
    }
    element.put(0, padded);
  }

  @Override
  public Value parse(String typed) {
    return new Value.Text(typed);
  }

  @Override
  public String typeName() {
    return "text in " + charset.name();
  }

  @Override
  public String display(ByteBuffer element) {
    ByteBuffer text = unpadded(element);
    CharBuffer start = CharBuffer.allocate(Math.min(MOST_SHOWN, 2 * text.remaining()));
    decoder().decode(text, start, true);
    return Escapes.quoted(start.flip()) + (text.hasRemaining() ? "..." : "");
  }

  /** Decodes a piece at a time. A piece is valid only until the next is handed over. */
  public void readInPieces(ByteBuffer element, Consumer<CharSequence> pieces) {
    ByteBuffer text = unpadded(element);
    CharsetDecoder decoder = decoder();
    CharBuffer piece = CharBuffer.allocate(Math.min(MOST_SHOWN, 2 * text.remaining()));
    while (text.hasRemaining()) {
      decoder.decode(text, piece.clear(), true);
      pieces.accept(piece.flip());
    }
  }

  private String decode(ByteBuffer element) {
    return charset.decode(unpadded(element)).toString();
  }

  private ByteBuffer unpadded(ByteBuffer element) {
    byte[] padding = padding();
    int end = pad == Pad.SPACE ? element.limit() : 0;
    while (pad == Pad.SPACE && end > 0 && holds(element, end - padding.length, padding)) {
      end -= padding.length;
    }
    while (pad != Pad.SPACE && end < element.limit() && !holds(element, end, padding)) {
      end += padding.length;
    }
    return element.slice(0, end);
  }

  private static boolean holds(ByteBuffer element, int at, byte[] unit) {
    for (int i = 0; i < unit.length; i++) {
      if (element.get(at + i) != unit[i]) {
        return false;
      }
    }
    return true;
  }

  private byte[] padding() {
    return (pad == Pad.SPACE ? " " : "\0").getBytes(charset);
  }

  private CharsetDecoder decoder() {
    return charset
        .newDecoder()
        .onMalformedInput(CodingErrorAction.REPLACE)
        .onUnmappableCharacter(CodingErrorAction.REPLACE);
  }
}
