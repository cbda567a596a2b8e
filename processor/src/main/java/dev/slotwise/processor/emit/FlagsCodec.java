package dev.slotwise.processor.emit;

import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.CodeBlock;
import com.palantir.javapoet.TypeName;
import dev.slotwise.schema.Enumeration;
import dev.slotwise.schema.Primitive;
import dev.slotwise.schema.text.Phrases;
import java.util.Set;

/** A {@code Set} of constants, each of which stands for a mask. Other bits are kept. */
record FlagsCodec(SlotRefs refs, Enumeration enumeration) implements Codec {
  private static final String DECODE =
      """
      static $1T decode(long bits) {
        $1T flags = EnumSet.noneOf($2T.class);
        $3Lreturn flags;
      }
      """;

  private static final String ENCODE =
      """
      static long encode($1T flags, long held) {
        long bits = held;
        $3Lreturn bits;
      }
      """;

  private static final String WITH_FLAG =
      """
      static long withFlag(long bits, long mask, boolean wanted) {
        // A mask that is only partly set was never in the set, so its bits stay.
        return wanted ? bits | mask : (bits & mask) == mask ? bits & ~mask : bits;
      }
      """;

  @Override
  public TypeName getterType() {
    return JdkTypes.generic(Set.class, type());
  }

  @Override
  public CodeBlock read(CodeBlock at) {
    String decoder =
        helper("decode", DECODE, "if ((bits & $1L) == $1L) {\n  flags.add($2T.$3L);\n}\n");
    return CodeBlock.of("$L($L)", decoder, bits().read(at));
  }

  @Override
  public CodeBlock write(CodeBlock at, CodeBlock value) {
    String withFlag = refs.scope().helper(WITH_FLAG);
    String encoder =
        helper("encode", ENCODE, "bits = " + withFlag + "(bits, $1L, flags.contains($2T.$3L));\n");
    return bits().store(at, CodeBlock.of("$L($L, $L)", encoder, value, bits().read(at)));
  }

  /** Fills a template with one statement for each constant. */
  private String helper(String verb, String template, String statement) {
    return refs.scope()
        .helperNamed(
            verb + " flags " + enumeration.name(),
            verb + Phrases.capitalized(enumeration.name().simpleName()) + "Set",
            () -> {
              CodeBlock.Builder each = CodeBlock.builder();
              for (Enumeration.Constant constant : enumeration.constants()) {
                each.add(
                    statement, JdkTypes.hexLiteral(constant.firstCode()), type(), constant.name());
              }
              return refs.scope().templates().method(template, getterType(), type(), each.build());
            });
  }

  private ClassName type() {
    return refs.scope().type(enumeration.name());
  }

  private IntegerCodec bits() {
    return new IntegerCodec(refs, Primitive.LONG);
  }
}
