package dev.slotwise.processor.emit;

import com.palantir.javapoet.CodeBlock;
import com.palantir.javapoet.TypeName;
import dev.slotwise.schema.Bounds;
import dev.slotwise.schema.Encoding;
import dev.slotwise.schema.Primitive;
import dev.slotwise.schema.Slot;
import java.util.Optional;

/**
 * An integer as its user sees it: decoded, and held to its range. A scale and a time build on it,
 * with {@code long} as the Java type.
 */
record NumberCodec(SlotRefs refs, Primitive javaType) implements Codec {
  private static final String REQUIRE =
      """
      long requireNumber(long number, String slot, int at, int size, String what) {
        if (number < 0) {
          throw $1L(slot, at, size, what);
        }
        return number;
      }
      """;

  private static final String DECODE_SIGN =
      """
      static long decodeSignMagnitude(long bits, int width) {
        long magnitude = bits & ~(1L << (width - 1));
        return magnitude == bits ? magnitude : -magnitude;
      }
      """;

  private static final String ENCODE_SIGN =
      """
      static long encodeSignMagnitude(long number, long held, int width) {
        // Zero has two forms, and the one that is held stays.
        if (number == $1L(held, width)) {
          return held;
        }
        return number < 0 ? -number | (1L << (width - 1)) : number;
      }
      """;

  private static final String CHECK_UNSIGNED_RANGE =
      """
      static void checkUnsignedRange(String holds, long value, long min, long max) {
        if (Long.compareUnsigned(value, min) < 0 || Long.compareUnsigned(value, max) > 0) {
          throw new IllegalArgumentException(holds + ", not " + Long.toUnsignedString(value));
        }
      }
      """;

  @Override
  public TypeName getterType() {
    return JdkTypes.of(javaType);
  }

  @Override
  public CodeBlock read(CodeBlock at) {
    if (!hasDigits()) {
      return readValid(at);
    }
    NoValue none = new NoValue(refs);
    CodeBlock number =
        CodeBlock.of(
            "$L($L, $L, $S)",
            refs.scope().helper(REQUIRE, none.exception()),
            decode(at),
            none.arguments(at),
            "number in " + encoding().orElseThrow());
    return IntegerCodec.narrow(number, Primitive.LONG, javaType);
  }

  @Override
  public CodeBlock readValid(CodeBlock at) {
    return encoding().isEmpty()
        ? decode(at)
        : IntegerCodec.narrow(decode(at), Primitive.LONG, javaType);
  }

  @Override
  public Optional<CodeBlock> hasValue(CodeBlock at) {
    return hasDigits() ? Optional.of(CodeBlock.of("$L >= 0", decode(at))) : Optional.empty();
  }

  @Override
  public CodeBlock write(CodeBlock at, CodeBlock value) {
    Slot slot = refs.slot();
    if (slot.traits().range().isEmpty()) {
      return encoding().isEmpty()
          ? plain().write(at, value)
          : CodeBlock.of("$L$L", checkRange(value), store(at, value));
    }
    return CodeBlock.builder()
        .beginControlFlow(
            hasDigits() ? "if ($1L < 0 || $1L != $2L)" : "if ($1L != $2L)", value, decode(at))
        .add(checkRange(value))
        .add(store(at, value))
        .endControlFlow()
        .build();
  }

  @Override
  public CodeBlock describe(CodeBlock at, CodeBlock value) {
    Slot slot = refs.slot();
    if (slot.traits().hex()) {
      int bits = hasDigits() ? Bounds.storable(slot).max().bitLength() : slot.width().bits();
      return new ObjectMethods(refs.scope()).inHex(value, bits);
    }
    return encoding().isEmpty() ? plain().describe(at, value) : value;
  }

  @Override
  public Optional<String> limits() {
    return refs.slot().traits().range().map(range -> Bounds.allowed(refs.slot()).toString());
  }

  /** Returns whether some bytes are no number. */
  boolean hasDigits() {
    return encoding().filter(Encoding::hasDigits).isPresent();
  }

  /** As {@link #read}, but gives -1 for digits that are no number. */
  CodeBlock decode(CodeBlock at) {
    if (encoding().isEmpty()) {
      return plain().read(at);
    }
    Encoding encoding = encoding().orElseThrow();
    BinaryDigits digits = new BinaryDigits(refs.scope());
    int width = refs.slot().width().bits();
    return switch (encoding) {
      case BCD -> digits.decodeBcd(bits().read(at), width);
      case SEVEN_BITS -> digits.decodeSevenBits(bits().read(at), refs.elementSize());
      case OCTAL_TEXT, DECIMAL_TEXT -> new TextDigits(refs, encoding).decode(at);
      case SIGN_MAGNITUDE ->
          CodeBlock.of("$L($L, $L)", refs.scope().helper(DECODE_SIGN), bits().read(at), width);
      case SWAPPED_WORDS, HALF_FLOAT, DOS_TIME -> throw new IllegalStateException(encoding.name());
    };
  }

  /** Returns a statement that stores a number which is known to fit. */
  CodeBlock store(CodeBlock at, CodeBlock number) {
    if (encoding().isEmpty()) {
      return plain().store(at, number);
    }
    Encoding encoding = encoding().orElseThrow();
    ClassScope scope = refs.scope();
    return switch (encoding) {
      case BCD, SEVEN_BITS -> bits().store(at, new BinaryDigits(scope).encode(number, encoding));
      case OCTAL_TEXT, DECIMAL_TEXT -> new TextDigits(refs, encoding).store(at, number);
      case SIGN_MAGNITUDE ->
          bits()
              .store(
                  at,
                  CodeBlock.of(
                      "$L($L, $L, $L)",
                      scope.helper(ENCODE_SIGN, scope.helper(DECODE_SIGN)),
                      number,
                      bits().read(at),
                      refs.slot().width().bits()));
      case SWAPPED_WORDS, HALF_FLOAT, DOS_TIME -> throw new IllegalStateException(encoding.name());
    };
  }

  private CodeBlock checkRange(CodeBlock value) {
    Bounds allowed = Bounds.allowed(refs.slot());
    if (!refs.slot().holdsUnsignedLong(false)) {
      return plain().checkRange(value, allowed.min().longValue(), allowed.max().longValue());
    }
    return CodeBlock.of(
        "$L($S, $L, $L);\n",
        refs.scope().helper(CHECK_UNSIGNED_RANGE),
        refs.title() + " holds " + allowed,
        value,
        JdkTypes.literals(allowed));
  }

  /** Swapped words are a byte order rather than a code, so {@link IntegerCodec} deals with them. */
  private Optional<Encoding> encoding() {
    return refs.slot().traits().encoding().filter(encoding -> encoding != Encoding.SWAPPED_WORDS);
  }

  private IntegerCodec plain() {
    return IntegerCodec.inWordOrder(refs, javaType);
  }

  private IntegerCodec bits() {
    return new IntegerCodec(refs, Primitive.LONG);
  }
}
