package dev.slotwise.processor.emit;

import com.palantir.javapoet.CodeBlock;
import dev.slotwise.schema.ByteLists;
import dev.slotwise.schema.Kind;
import dev.slotwise.schema.Limits;
import dev.slotwise.schema.Slot;
import java.util.HexFormat;
import java.util.List;
import java.util.function.Supplier;

/**
 * The helpers that check a part against its room, and that word what is wrong. Positions are those
 * in the storage, and an index of -1 stands for a part that is no list.
 */
record PartHelpers(ClassScope scope) {
  private static final String FAULT =
      """
      static IllegalStateException fault(String part, int index, String reason) {
        return new IllegalStateException(part + (index < 0 ? "" : "[" + index + "]") + ": " + reason);
      }
      """;

  private static final String FAULT_WITHIN =
      """
      static IllegalStateException faultWithin(String part, int index, RuntimeException cause) {
        String reason = cause instanceof ArithmeticException ? "an expression overflows" : "" + cause.getMessage();
        // Each part on the way adds its name, and there may be hundreds.
        IllegalStateException fault = $1L(part, index, reason.length() > 400 ? "..." + reason.substring(reason.length() - 400) : reason);
        fault.initCause(cause.getCause() == null ? cause : cause.getCause());
        return fault;
      }
      """;

  private static final String NO_ROOM =
      """
      static IllegalStateException noRoom(String part, int index, int at, long size, int left, boolean endsFile) {
        String needs = "it needs " + size + (size == 1 ? " byte" : " bytes") + " at offset " + at;
        String found = ", but only " + left + (left == 1 ? " is" : " are") + " left in " + (endsFile ? "the file" : "its room");
        return $1L(part, index, size < 0 ? "its size is " + size + ", at offset " + at : needs + found);
      }
      """;

  private static final String FIT =
      """
      int fit(String part, int index, int start, long size, int limit) {
        if (size < 0 || size > limit - start) {
          throw $1L(part, index, start - fileStart, size, limit - start, limit == fileEnd);
        }
        return (int) size;
      }
      """;

  private static final String START_AT =
      """
      static int startAt(String part, long at, String within, int start, int limit) {
        if (at < 0 || at > limit - start) {
          throw $1L(part, -1, "it starts at offset " + at + " of " + within + ", which has " + (limit - start) + " bytes");
        }
        return start + (int) at;
      }
      """;

  private static final String NOT_NEGATIVE =
      """
      static long notNegative(String part, String what, long value) {
        if (value < 0) {
          throw $1L(part, -1, "its " + what + " is " + value);
        }
        return value;
      }
      """;

  private static final String CHECK_COUNT =
      """
      static int checkCount(String part, long count, int most) {
        if (count < 0 || count > most) {
          throw $1L(part, -1, "its count is " + count + ", but this file allows only 0 to " + most);
        }
        return (int) count;
      }
      """;

  private static final String DEEPER =
      """
      static int deeper(int depth) {
        if (depth >= $1L) {
          throw new IllegalStateException("it lies more than $1L parts deep, perhaps in a circle");
        }
        return depth + 1;
      }
      """;

  private static final String LENGTH_BEFORE =
      """
      int lengthBefore(byte[] mark, int unit, int start, int limit) {
        for (long from = start; from <= limit - mark.length; from += unit) {
          if ($1L((int) from - offset, mark)) {
            return (int) from - start;
          }
        }
        return limit - start;
      }
      """;

  private static final String TEXT_LENGTH =
      """
      int textLength(String part, int index, byte[] mark, int start, int limit) {
        int length = $1L(mark, mark.length, start, limit);
        if (length == limit - start) {
          throw $2L(part, index, "the text at offset " + (start - fileStart) + " does not end in the " + length + " bytes that are left");
        }
        return length;
      }
      """;

  private static final String WHOLE_UNITS =
      """
      static int wholeUnits(String part, int index, int size, int unit) {
        if (size % unit != 0) {
          throw $1L(part, index, "it has " + size + " bytes, but its characters take a multiple of " + unit);
        }
        return size;
      }
      """;

  private static final String LAST_INDEX_OF =
      """
      int lastIndexOf(byte[] bytes) {
        int from = fileEnd - bytes.length;
        while (from >= fileStart && !$1L(from - offset, bytes)) {
          from--;
        }
        return Math.max(from - fileStart, -1);
      }
      """;

  /** How many bytes of a constant show in its name. */
  private static final int BYTES_NAMED = 4;

  String fault() {
    return scope.helper(FAULT);
  }

  String faultWithin() {
    return scope.helper(FAULT_WITHIN, fault());
  }

  String noRoom() {
    return scope.helper(NO_ROOM, fault());
  }

  /** Returns the name of a method that returns a size, if so many bytes are left. */
  String fit() {
    return scope.helper(FIT, noRoom());
  }

  String startAt() {
    return scope.helper(START_AT, fault());
  }

  String notNegative() {
    return scope.helper(NOT_NEGATIVE, fault());
  }

  String checkCount() {
    return scope.helper(CHECK_COUNT, fault());
  }

  /** Returns the depth of what a part holds, or throws. */
  CodeBlock deeper() {
    return CodeBlock.of("$L(depth)", scope.helper(DEEPER, Limits.NESTING));
  }

  String lengthBefore() {
    return scope.helper(LENGTH_BEFORE, new Storage(scope).comparer());
  }

  /** Returns the length of a text that ends itself, without the NUL or other byte that ends it. */
  CodeBlock textLength(SlotRefs text, CodeBlock index, CodeBlock start, CodeBlock limit) {
    return CodeBlock.of(
        "$L($S, $L, $L, $L, $L)",
        scope.helper(TEXT_LENGTH, lengthBefore(), fault()),
        text.title(),
        index,
        constantOf(text.slot().text().padding()),
        start,
        limit);
  }

  /** Returns a size, checked to suit the charset if it is that of a text. */
  CodeBlock inWholeUnits(SlotRefs refs, Supplier<CodeBlock> index, CodeBlock size) {
    int unit = unitOf(refs.slot());
    return unit == 1
        ? size
        : CodeBlock.of(
            "$L($S, $L, $L, $L)",
            scope.helper(WHOLE_UNITS, fault()),
            refs.title(),
            index.get(),
            size,
            unit);
  }

  static int unitOf(Slot slot) {
    return slot.kind() == Kind.TEXT ? slot.text().unitSize() : 1;
  }

  CodeBlock lastIndexOf(List<Integer> bytes) {
    return CodeBlock.of(
        "$L($L)",
        scope.helper(LAST_INDEX_OF, new Storage(scope).comparer()),
        constantOf(ByteLists.toArray(bytes)));
  }

  String constantOf(byte[] bytes) {
    String digits = HexFormat.of().withUpperCase().formatHex(bytes);
    return scope.constant(
        "bytes " + digits,
        "BYTES_" + digits.substring(0, 2 * Math.min(bytes.length, BYTES_NAMED)),
        JdkTypes.BYTES,
        field -> field.initializer(scope.code("HexFormat.of().parseHex($1S)", digits)));
  }
}
