package dev.slotwise.benchmarks.inference;

import static java.nio.charset.StandardCharsets.US_ASCII;

import dev.slotwise.schema.Span;
import java.nio.ByteBuffer;
import java.util.Optional;

/** A field as its format's specification gives it. It is read without any of Slotwise's codecs. */
record Field(String name, Span span, Stored stored) {
  Field movedBy(int bytes) {
    return new Field(name, new Span(span.offset() + bytes, span.size()), stored);
  }

  /** Returns its value as a user would type it, if there is one to type. */
  Optional<String> valueIn(ByteBuffer file) {
    byte[] bytes = new byte[span.size()];
    file.get(span.offset(), bytes);
    return switch (stored) {
      case LITTLE_ENDIAN, BIG_ENDIAN -> Optional.of(Long.toUnsignedString(number(bytes)));
      case OCTAL -> text(bytes).map(digits -> Long.toString(Long.parseLong(digits.strip(), 8)));
      case TEXT -> text(bytes);
      case OPAQUE -> Optional.empty();
    };
  }

  private long number(byte[] bytes) {
    long number = 0;
    for (int i = 0; i < bytes.length; i++) {
      byte next = bytes[stored == Stored.BIG_ENDIAN ? i : bytes.length - 1 - i];
      number = (number << Byte.SIZE) | Byte.toUnsignedLong(next);
    }
    return number;
  }

  private static Optional<String> text(byte[] bytes) {
    String text = new String(bytes, US_ASCII).split("\0", 2)[0].stripTrailing();
    return text.isEmpty() ? Optional.empty() : Optional.of(text);
  }
}
