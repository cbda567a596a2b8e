package dev.slotwise.processor.emit;

import com.palantir.javapoet.CodeBlock;

/** What a getter throws, and what {@code toString} shows, for bytes that are no value. */
record NoValue(SlotRefs refs) {
  private static final String HEX_AT =
      """
      String hexAt(int at, int size) {
        return HexFormat.ofDelimiter(" ").withUpperCase().formatHex($1L);
      }
      """;

  private static final String EXCEPTION =
      """
      IllegalStateException noValue(String slot, int at, int size, String what) {
        return new IllegalStateException(slot + " holds the bytes " + $1L(at, size) + ", which are no " + what);
      }
      """;

  /** Returns the name of a method that makes the exception. */
  String exception() {
    return refs.scope().helper(EXCEPTION, hexAt());
  }

  /** Returns the first three arguments of {@link #exception}. */
  CodeBlock arguments(CodeBlock at) {
    return refs.slot().isPacked()
        ? CodeBlock.of(
            // A part may lie before its layout, and division would round its place the wrong way.
            refs.isInThisHead()
                ? "$1S, (int) ($2L / 8), (int) ($2L % 8 + $3L + 7) / 8"
                : "$1S, (int) ($2L >> 3), (int) (($2L & 7) + $3L + 7) / 8",
            refs.title(),
            at,
            refs.constant("BITS"))
        : CodeBlock.of("$S, $L, $L", refs.title(), at, refs.elementSize());
  }

  /** Arrays are not described, so this needs no packed form. */
  CodeBlock describe(CodeBlock at) {
    return CodeBlock.of("\"invalid(\" + $L($L, $L) + \")\"", hexAt(), at, refs.elementSize());
  }

  private String hexAt() {
    return refs.scope()
        .helper(
            HEX_AT, new Storage(refs.scope()).readBytes(CodeBlock.of("at"), CodeBlock.of("size")));
  }
}
