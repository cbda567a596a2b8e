package dev.slotwise.formats.zip;

import dev.slotwise.Code;

/** The common ways to compress an entry. */
public enum Method {
  @Code(0)
  STORED,
  @Code(1)
  SHRUNK,
  @Code(6)
  IMPLODED,
  @Code(8)
  DEFLATED,
  @Code(9)
  DEFLATE64,
  @Code(12)
  BZIP2,
  @Code(14)
  LZMA,
  @Code(93)
  ZSTANDARD,
  @Code(95)
  XZ,
  @Code(98)
  PPMD,
  /** Encrypted with AES; an extra field has the real method. */
  @Code(99)
  AES
}
