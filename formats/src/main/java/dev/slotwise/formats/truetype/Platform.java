package dev.slotwise.formats.truetype;

import dev.slotwise.Code;

/** The systems for which a name or a character map is meant. Each numbers its own encodings. */
public enum Platform {
  @Code(0)
  UNICODE,
  @Code(1)
  MACINTOSH,
  @Code(2)
  ISO,
  @Code(3)
  WINDOWS,
  @Code(4)
  CUSTOM
}
