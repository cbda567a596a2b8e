package dev.slotwise.random;

import java.io.ByteArrayOutputStream;
import java.nio.ByteBuffer;
import java.util.Arrays;
import java.util.HexFormat;
import java.util.Locale;
import java.util.Optional;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** The oracle for text, in a charset or in an alphabet. */
public final class TextModel {
  private static final Pattern ESCAPE = Pattern.compile("\\{\\p{XDigit}{2}}");
  private static final Pattern TOKEN = Pattern.compile(ESCAPE + "|.", Pattern.DOTALL);

  private TextModel() {}

  static String read(Kind.Text kind, byte[] element) {
    byte[] text = Arrays.copyOf(element, lengthOf(kind, element));
    if (kind.script() instanceof Script.Alphabet alphabet) {
      return IntStream.range(0, text.length)
          .map(i -> Byte.toUnsignedInt(text[i]))
          .mapToObj(code -> alphabet.letters().getOrDefault(code, "{%02X}".formatted(code)))
          .collect(Collectors.joining());
    }
    return new String(text, ((Script.Standard) kind.script()).charset());
  }

  /** Returns the element that holds a text, or nothing if the text would not read back. */
  static Optional<byte[]> write(Kind.Text kind, byte[] held, String text) {
    String expected = asRead(kind, text);
    if (read(kind, held).equals(expected)) {
      return Optional.of(held);
    }
    byte[] pad = kind.padUnit();
    byte[] encoded = encode(kind.script(), text);
    int room = held.length - (kind.padding() == Kind.Padding.TERMINATED ? pad.length : 0);
    if (encoded.length > room || (pad.length == 0 && encoded.length < room)) {
      return Optional.empty();
    }
    ByteBuffer element = ByteBuffer.allocate(held.length).put(encoded);
    while (element.hasRemaining()) {
      element.put(pad);
    }
    return Optional.of(element.array()).filter(after -> read(kind, after).equals(expected));
  }

  /** Returns whether a leaf holds a text already. */
  public static boolean holds(Leaf leaf, byte[] bytes, String text) {
    Kind.Text kind = (Kind.Text) leaf.kind();
    return read(kind, leaf.bytesIn(bytes)).equals(asRead(kind, text));
  }

  private static String asRead(Kind.Text kind, String text) {
    return kind.script() instanceof Script.Alphabet
        ? ESCAPE.matcher(text).replaceAll(escape -> escape.group().toUpperCase(Locale.ROOT))
        : text;
  }

  /** A character that the script lacks becomes some other, and so does not read back. */
  public static byte[] encode(Script script, String text) {
    if (!(script instanceof Script.Alphabet alphabet)) {
      return text.getBytes(((Script.Standard) script).charset());
    }
    ByteArrayOutputStream bytes = new ByteArrayOutputStream();
    for (String token : TOKEN.matcher(text).results().map(MatchResult::group).toList()) {
      bytes.write(
          ESCAPE.matcher(token).matches()
              ? HexFormat.fromHexDigits(token, 1, 3)
              : alphabet.codeOf(token).orElse(0));
    }
    return bytes.toByteArray();
  }

  private static int lengthOf(Kind.Text kind, byte[] element) {
    byte[] pad = kind.padUnit();
    if (pad.length == 0) {
      return element.length;
    }
    int[] textUnits =
        IntStream.range(0, element.length / pad.length)
            .filter(
                unit ->
                    !Arrays.equals(
                        element, unit * pad.length, (unit + 1) * pad.length, pad, 0, pad.length))
            .toArray();
    long units =
        kind.padding() == Kind.Padding.SPACE
            ? Arrays.stream(textUnits).max().orElse(-1) + 1
            : IntStream.range(0, textUnits.length).takeWhile(i -> textUnits[i] == i).count();
    return (int) units * pad.length;
  }
}
