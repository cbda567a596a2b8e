package dev.slotwise.caesar2.text;

import java.io.IOException;

/** Bytes are not a text file of the game. The message gives the position. */
public final class TextFormatException extends IOException {
  private static final long serialVersionUID = 1L;

  TextFormatException(String message) {
    super(message);
  }

  static TextFormatException at(long position, String fault) {
    return new TextFormatException("at byte " + position + ": " + fault);
  }
}
