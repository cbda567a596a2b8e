package dev.slotwise.processor.emit;

import com.palantir.javapoet.CodeBlock;
import dev.slotwise.schema.Encoding;

/** Numbers spelt in ASCII. A new number is spelt in the style of the one that it replaces. */
record TextDigits(SlotRefs refs, Encoding encoding) {
  private static final String READ =
      """
      long readDigits(int at, int size, int radix) {
        int next = at;
        int end = at + size;
        while (next < end && $1L(next) == ' ') {
          next++;
        }
        long number = 0;
        while (next < end && $1L(next) >= '0' && $1L(next) < '0' + radix) {
          number = number * radix + ($1L(next++) - '0');
        }
        while (next < end && ($1L(next) == 0 || $1L(next) == ' ')) {
          next++;
        }
        return next == end ? number : -1;
      }
      """;

  private static final String WRITE =
      """
      void write(int at, int size, long number) {
        long held = $1L(at, size, $2L);
        if (number == held) {
          return;
        }
        // This is where the held digits end, or 0 if there are none.
        int end = held < 0 ? 0 : size;
        while (end > 0 && $3L(at + end - 1) <= ' ') {
          end--;
        }
        $4L$5L(at, text.getBytes(StandardCharsets.US_ASCII));
      }
      """;

  private static final String SPELL_OCTAL =
      """
      String digits = Long.toOctalString(number);
      String text = "0".repeat(Math.max(0, (end == 0 ? size - 1 : end) - digits.length())) + digits;
      if (end == 0) {
        text += "\\0".repeat(size - text.length());
      }
      """;

  private static final String SPELL_DECIMAL =
      """
      String text = Long.toString(number);
      byte first = $1L(at);
      if (end > 1 && (first == '0' || first == ' ')) {
        text = (first == '0' ? "0" : " ").repeat(Math.max(0, end - text.length())) + text;
      } else {
        boolean nuls = end > 0 && end < size && $1L(at + end) == 0;
        text += (nuls ? "\\0" : " ").repeat(size - text.length());
      }
      """;

  /** Returns the number, or -1 if the bytes are none. */
  CodeBlock decode(CodeBlock at) {
    return CodeBlock.of("$L($L, $L, $L)", reader(), at, refs.elementSize(), encoding.radix());
  }

  CodeBlock store(CodeBlock at, CodeBlock number) {
    ClassScope scope = refs.scope();
    Storage storage = new Storage(scope);
    boolean octal = encoding == Encoding.OCTAL_TEXT;
    String name = octal ? "writeOctal" : "writeDecimal";
    CodeBlock spelling = scope.code(octal ? SPELL_OCTAL : SPELL_DECIMAL, storage.byteReader());
    String writer =
        scope.helperNamed(
            name,
            name,
            () ->
                scope
                    .templates()
                    .method(
                        WRITE,
                        reader(),
                        encoding.radix(),
                        storage.byteReader(),
                        spelling,
                        storage.bytesWriter()));
    return CodeBlock.of("$L($L, $L, $L);\n", writer, at, refs.elementSize(), number);
  }

  private String reader() {
    return refs.scope().helper(READ, new Storage(refs.scope()).byteReader());
  }
}
