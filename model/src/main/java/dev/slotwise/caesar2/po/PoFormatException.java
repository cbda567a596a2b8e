package dev.slotwise.caesar2.po;

import java.io.IOException;

/** Text is not a PO file. The message gives the line. */
public final class PoFormatException extends IOException {
  private static final long serialVersionUID = 1L;

  PoFormatException(int line, String fault) {
    super("line " + line + ": " + fault);
  }
}
