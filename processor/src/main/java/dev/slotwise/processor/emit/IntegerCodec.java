package dev.slotwise.processor.emit;

import com.palantir.javapoet.CodeBlock;
import com.palantir.javapoet.TypeName;
import dev.slotwise.schema.Encoding;
import dev.slotwise.schema.IntegerWidth;
import dev.slotwise.schema.Primitive;
import dev.slotwise.schema.text.Phrases;
import java.util.Optional;

/**
 * An integer of one to eight bytes, or some of its bits, seen as {@code javaType}.
 *
 * @param swapsWords whether its words of 16 bits are read in reverse order
 */
record IntegerCodec(SlotRefs refs, Primitive javaType, boolean swapsWords) implements Codec {
  private static final String SWAP_WORDS =
      """
      static long swapWords(long value) {
        long halves = Long.rotateLeft(value, 32);
        return ((halves & 0x0000FFFF0000FFFFL) << 16) | ((halves >>> 16) & 0x0000FFFF0000FFFFL);
      }
      """;

  private static final String SIGN_EXTEND =
      """
      static long signExtend(long value, int size) {
        int above = 64 - 8 * size;
        return (value << above) >> above;
      }
      """;

  private static final String CHECK_RANGE =
      """
      static void checkRange(String slot, long value, long min, long max) {
        if (value < min || value > max) {
          throw new IllegalArgumentException(slot + " holds " + min + " to " + max + ", not " + value);
        }
      }
      """;

  /** Makes a codec for the bits as they are stored. */
  IntegerCodec(SlotRefs refs, Primitive javaType) {
    this(refs, javaType, false);
  }

  /** Returns a codec that puts the words in order, if the slot has them swapped. */
  static IntegerCodec inWordOrder(SlotRefs refs, Primitive javaType) {
    return new IntegerCodec(refs, javaType, refs.slot().isEncodedAs(Encoding.SWAPPED_WORDS));
  }

  @Override
  public TypeName getterType() {
    return JdkTypes.of(javaType);
  }

  @Override
  public CodeBlock read(CodeBlock at) {
    IntegerWidth stored = refs.slot().width();
    CodeBlock raw = readRaw(at);
    if (refs.slot().isPacked()) {
      return narrow(
          stored.signed() ? PackedBits.signExtended(refs.scope(), raw, refs.constant("BITS")) : raw,
          Primitive.LONG,
          javaType);
    }
    if (refs.slot().mask().isPresent()) {
      BitHelpers bits = bitHelpers();
      CodeBlock field =
          CodeBlock.of("$L($L, $L)", bits.bitsOf(stored.signed()), raw, refs.constant("MASK"));
      return narrow(field, bits.carrier(), javaType);
    }
    Optional<Primitive> word = Storage.wordOf(size());
    if (word.isEmpty()) {
      return narrow(
          stored.signed()
              ? CodeBlock.of("$L($L, $L)", refs.scope().helper(SIGN_EXTEND), raw, size())
              : raw,
          Primitive.LONG,
          javaType);
    }
    if (stored.signed() || stored.fillsLong()) {
      return raw;
    }
    Primitive widened = stored.naturalType();
    CodeBlock unsigned =
        CodeBlock.of(
            "$T.toUnsigned$L($L)",
            JdkTypes.of(word.get()).box(),
            Phrases.capitalized(widened.keyword()),
            raw);
    return narrow(unsigned, widened, javaType);
  }

  @Override
  public CodeBlock write(CodeBlock at, CodeBlock value) {
    IntegerWidth stored = refs.slot().width();
    CodeBlock.Builder code = CodeBlock.builder();
    if (stored.bits() < javaType.bits()) {
      code.add(checkRange(value, stored.min(), stored.max()));
    }
    return code.add(store(at, value)).build();
  }

  @Override
  public CodeBlock describe(CodeBlock at, CodeBlock value) {
    IntegerWidth stored = refs.slot().width();
    return stored.fillsLong() && !stored.signed()
        ? CodeBlock.of("$T.toUnsignedString($L)", Long.class, value)
        : value;
  }

  CodeBlock checkRange(CodeBlock value, long min, long max) {
    return CodeBlock.of(
        "$L($S, $L, $L, $L);\n",
        refs.scope().helper(CHECK_RANGE),
        refs.title(),
        value,
        JdkTypes.literal(min),
        JdkTypes.literal(max));
  }

  /** Returns the whole integer before any mask, or a packed element without its sign. */
  CodeBlock readRaw(CodeBlock at) {
    return refs.slot().isPacked()
        ? new PackedBits(refs).read(at)
        : swapped(new Storage(refs.scope()).readInteger(at, size(), refs.order()));
  }

  /** Returns a statement that stores a value which is known to fit. */
  CodeBlock store(CodeBlock at, CodeBlock value) {
    if (refs.slot().isPacked()) {
      return new PackedBits(refs).store(at, value);
    }
    CodeBlock whole = value;
    Primitive wholeType = javaType;
    if (refs.slot().mask().isPresent()) {
      BitHelpers bits = bitHelpers();
      wholeType = bits.carrier();
      whole =
          CodeBlock.of(
              "$L($L, $L, $L)",
              bits.withBits(),
              readRaw(at),
              refs.constant("MASK"),
              narrow(value, javaType, wholeType));
    }
    return new Storage(refs.scope())
        .writeInteger(
            at, size(), refs.order(), swapped(narrow(whole, wholeType, Storage.carrierOf(size()))));
  }

  private CodeBlock swapped(CodeBlock whole) {
    if (!swapsWords) {
      return whole;
    }
    return size() == Integer.BYTES
        ? CodeBlock.of("$T.rotateLeft($L, 16)", Integer.class, whole)
        : CodeBlock.of("$L($L)", refs.scope().helper(SWAP_WORDS), whole);
  }

  static CodeBlock narrow(CodeBlock value, Primitive from, Primitive to) {
    return from.bytes() > to.bytes() ? CodeBlock.of("($L) $L", to.keyword(), value) : value;
  }

  private BitHelpers bitHelpers() {
    return new BitHelpers(refs.scope(), refs.hasLongMask() ? Primitive.LONG : Primitive.INT);
  }

  private int size() {
    return refs.slot().elementSize();
  }
}
