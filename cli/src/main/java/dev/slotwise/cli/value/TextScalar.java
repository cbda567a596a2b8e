package dev.slotwise.cli.value;

import dev.slotwise.cli.terminal.BadInputException;
import dev.slotwise.cli.terminal.Escapes;
import dev.slotwise.processor.schema.Pad;
import java.io.IOException;
import java.io.Writer;
import java.nio.ByteBuffer;
import java.nio.CharBuffer;
import java.nio.charset.Charset;
import java.nio.charset.CharsetDecoder;
import java.nio.charset.CodingErrorAction;
import java.util.Arrays;

/**
 * Text of a fixed width. It is decoded a piece at a time, since a slot may be larger than the heap.
 */
record TextScalar(Charset charset, Pad pad) implements Scalar {
  private static final int MOST_SHOWN = 1_000;

  @Override
  public String show(ByteBuffer element) {
    ByteBuffer text = unpadded(element);
    CharBuffer start = CharBuffer.allocate(Math.min(MOST_SHOWN, 2 * text.remaining()));
    decoder().decode(text, start, true);
    return Escapes.quoted(start.flip()) + (text.hasRemaining() ? "..." : "");
  }

  @Override
  public void writeJson(ByteBuffer element, Writer out) throws IOException {
    ByteBuffer text = unpadded(element);
    CharsetDecoder decoder = decoder();
    CharBuffer piece = CharBuffer.allocate(Math.min(MOST_SHOWN, 2 * text.remaining()));
    out.write('"');
    while (text.hasRemaining()) {
      decoder.decode(text, piece.clear(), true);
      out.write(Escapes.inQuotes(piece.flip()));
    }
    out.write('"');
  }

  @Override
  public void set(ByteBuffer element, String typed) {
    if (typed.equals(decode(element))) {
      return;
    }
    byte[] padding = padding();
    byte[] encoded = typed.getBytes(charset);
    int room = element.limit() - (pad == Pad.TERMINATED ? padding.length : 0);
    if (encoded.length > room) {
      throw new BadInputException(
          "it has room for " + room + " bytes, but the text takes " + encoded.length);
    }
    byte[] padded = Arrays.copyOf(encoded, element.limit());
    for (int i = encoded.length; i < padded.length; i++) {
      padded[i] = padding[i % padding.length];
    }
    if (!typed.equals(decode(ByteBuffer.wrap(padded)))) {
      throw new BadInputException(
          "it would not read this text back: it "
              + (pad == Pad.SPACE ? "ends in a space" : "holds a NUL")
              + ", or has a character outside "
              + charset);
    }
    element.put(0, padded);
  }

  @Override
  public String typeName() {
    return "text in " + charset.name();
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
