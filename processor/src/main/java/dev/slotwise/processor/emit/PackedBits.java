package dev.slotwise.processor.emit;

import com.palantir.javapoet.CodeBlock;
import dev.slotwise.schema.Endian;
import dev.slotwise.schema.Slot;
import java.util.stream.IntStream;

/** The bits of one element of a packed array. Here {@code at} counts bits, and is a long. */
record PackedBits(SlotRefs refs) {
  private static final String READ =
      """
      long read(long at, int bits) {
        $1Lreturn ($2L >>> $3L) & ((1L << bits) - 1);
      }
      """;

  private static final String PLACE =
      """
      int start = (int) (at >>> 3);
      int skipped = (int) at & 7;
      """;

  private static final String PLACE_INSIDE =
      """
      // Near the end of the layout the load starts earlier, so that it stays inside.
      int start = Math.min((int) (at >>> 3), Offsets.SIZE - $1L);
      int skipped = (int) (at - 8L * start);
      """;

  private static final String READ_EXACTLY =
      """
      long read(long at, int bits) {
        $1Lint size = (skipped + bits + 7) / 8;
        return ($2L(start, size) >>> $3L) & ((1L << bits) - 1);
      }
      """;

  private static final String WRITE =
      """
      void write(long at, int bits, long value) {
        $1Lint size = (skipped + bits + 7) / 8;
        int shift = $2L;
        long mask = ((1L << bits) - 1) << shift;
        $4L(start, size, ($3L(start, size) & ~mask) | ((value << shift) & mask));
      }
      """;

  private static final String SIGN_EXTEND =
      """
      static long signExtendBits(long value, int bits) {
        return (value << (64 - bits)) >> (64 - bits);
      }
      """;

  /** Returns the low bits of a value as a signed long. */
  static CodeBlock signExtended(ClassScope scope, CodeBlock value, CodeBlock bits) {
    return CodeBlock.of("$L($L, $L)", scope.helper(SIGN_EXTEND), value, bits);
  }

  /** Returns the element as an unsigned long. One load of a fixed size serves every element. */
  CodeBlock read(CodeBlock at) {
    if (!refs.isInThisHead()) {
      return readExactly(at);
    }
    Slot slot = refs.slot();
    int size = loadSize();
    boolean overruns = slot.spanOf(slot.count() - 1, 1).offset() + size > refs.owner().size();
    ClassScope scope = refs.scope();
    String name =
        "readPacked" + size + Storage.orderSuffix(refs.order()) + (overruns ? "Inside" : "");
    String reader =
        scope.helperNamed(
            name,
            name,
            () ->
                scope
                    .templates()
                    .method(
                        READ,
                        scope.code(overruns ? PLACE_INSIDE : PLACE, size),
                        new Storage(scope).readInteger(CodeBlock.of("start"), size, refs.order()),
                        isBigEndian() ? "(" + size * Byte.SIZE + " - skipped - bits)" : "skipped"));
    return CodeBlock.of("$L($L, $L)", reader, at, refs.constant("BITS"));
  }

  /** Outside the head, the storage may end with the element's last byte. */
  private CodeBlock readExactly(CodeBlock at) {
    ClassScope scope = refs.scope();
    String name = "readPacked" + Storage.orderSuffix(refs.order());
    String reader =
        scope.helperNamed(
            name,
            name,
            () ->
                scope
                    .templates()
                    .method(
                        READ_EXACTLY,
                        PLACE,
                        new Storage(scope).unsignedReader(refs.order()),
                        isBigEndian() ? "(8 * size - skipped - bits)" : "skipped"));
    return CodeBlock.of("$L($L, $L)", reader, at, refs.constant("BITS"));
  }

  /** Returns a statement that touches only the bytes in which the element lies. */
  CodeBlock store(CodeBlock at, CodeBlock value) {
    ClassScope scope = refs.scope();
    Storage storage = new Storage(scope);
    String name = "writePacked" + Storage.orderSuffix(refs.order());
    String writer =
        scope.helperNamed(
            name,
            name,
            () ->
                scope
                    .templates()
                    .method(
                        WRITE,
                        PLACE,
                        isBigEndian() ? "8 * size - skipped - bits" : "skipped",
                        storage.unsignedReader(refs.order()),
                        storage.lowBytesWriter(refs.order())));
    return CodeBlock.of("$L($L, $L, $L);\n", writer, at, refs.constant("BITS"), value);
  }

  private int loadSize() {
    // Eight elements fill whole bytes, so the first eight show every way in which one can lie.
    int widest =
        IntStream.range(0, Math.min(refs.slot().count(), Byte.SIZE))
            .map(element -> refs.slot().spanOf(element, 1).size())
            .max()
            .orElseThrow();
    return Math.min(Integer.highestOneBit(2 * widest - 1), refs.owner().size());
  }

  private boolean isBigEndian() {
    return refs.order() == Endian.BIG_ENDIAN;
  }
}
