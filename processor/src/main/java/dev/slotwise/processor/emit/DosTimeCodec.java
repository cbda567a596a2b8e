package dev.slotwise.processor.emit;

import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.CodeBlock;
import com.palantir.javapoet.TypeName;
import dev.slotwise.schema.Primitive;
import java.time.LocalDateTime;
import java.util.Optional;

/** A {@code LocalDateTime} as FAT and ZIP store it, in steps of two seconds. */
record DosTimeCodec(SlotRefs refs) implements Codec {
  private static final String IS_VALID =
      """
      static boolean isDosTime(int bits) {
        int month = (bits >>> 21) & 15;
        return month >= 1 && month <= 12 && YearMonth.of(1980 + (bits >>> 25), month).isValidDay((bits >>> 16) & 31) \
      && ((bits >>> 11) & 31) < 24 && ((bits >>> 5) & 63) < 60 && (bits & 31) < 30;
      }
      """;

  private static final String DECODE =
      """
      LocalDateTime decodeDosTime(int bits, String slot, int at, int size) {
        if (!$1L(bits)) {
          throw $2L(slot, at, size, "DOS time");
        }
        return LocalDateTime.of(1980 + (bits >>> 25), (bits >>> 21) & 15, (bits >>> 16) & 31, \
      (bits >>> 11) & 31, (bits >>> 5) & 63, 2 * (bits & 31));
      }
      """;

  private static final String ENCODE =
      """
      static int encodeDosTime(String slot, LocalDateTime value) {
        if (value.getYear() < 1980 || value.getYear() > 2107) {
          throw new IllegalArgumentException(slot + " holds the years 1980 to 2107, not " + value);
        }
        int date = ((value.getYear() - 1980) << 9) | (value.getMonthValue() << 5) | value.getDayOfMonth();
        return (date << 16) | (value.getHour() << 11) | (value.getMinute() << 5) | (value.getSecond() / 2);
      }
      """;

  @Override
  public TypeName getterType() {
    return ClassName.get(LocalDateTime.class);
  }

  @Override
  public CodeBlock read(CodeBlock at) {
    NoValue none = new NoValue(refs);
    String decoder = refs.scope().helper(DECODE, refs.scope().helper(IS_VALID), none.exception());
    return CodeBlock.of("$L($L, $L)", decoder, bits().readRaw(at), none.arguments(at));
  }

  @Override
  public Optional<CodeBlock> hasValue(CodeBlock at) {
    return Optional.of(CodeBlock.of("$L($L)", refs.scope().helper(IS_VALID), bits().readRaw(at)));
  }

  @Override
  public CodeBlock write(CodeBlock at, CodeBlock value) {
    return bits()
        .store(at, CodeBlock.of("$L($S, $L)", refs.scope().helper(ENCODE), refs.title(), value));
  }

  @Override
  public Optional<String> limits() {
    return Optional.of("in the years 1980 to 2107");
  }

  private IntegerCodec bits() {
    return new IntegerCodec(refs, Primitive.INT);
  }
}
