package dev.slotwise.processor.emit;

import com.palantir.javapoet.CodeBlock;
import com.palantir.javapoet.TypeName;
import dev.slotwise.schema.Bounds;
import dev.slotwise.schema.Checksum;
import dev.slotwise.schema.IntegerWidth;
import dev.slotwise.schema.Primitive;
import dev.slotwise.schema.expr.Expressions;
import dev.slotwise.schema.expr.Term;
import dev.slotwise.schema.text.Phrases;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** The code that tests one checksum, and that brings it up to date. */
record ChecksumSlot(SlotRefs refs) {
  private static final String MATCHES =
      """
      try {
        return $1L;
      } catch (IllegalStateException cannotBeComputed) {
        return false;
      }
      """;

  /** Returns the body of {@code nameMatches()}. */
  CodeBlock matches() {
    List<CodeBlock> reasons = new ArrayList<>();
    conditions().forEach(condition -> reasons.add(CodeBlock.of("!$L", condition)));
    reasons.add(CodeBlock.of("$L == $L()", number().decode(refs.at()), computer()));
    return refs.scope().code(MATCHES, CodeBlock.join(reasons, " || "));
  }

  /** Returns statements that store the right value. */
  CodeBlock update() {
    CodeBlock store = number().store(refs.at(), CodeBlock.of("$L()", computer()));
    List<CodeBlock> conditions = conditions();
    return conditions.isEmpty()
        ? store
        : CodeBlock.of("if ($L) {\n  $L}\n", CodeBlock.join(conditions, " && "), store);
  }

  /** Returns the calls that must all be true for the checksum to apply. */
  private List<CodeBlock> conditions() {
    Optional<CodeBlock> applies =
        Expressions.checksumCondition(refs.owner(), refs.slot())
            .map(
                term ->
                    CodeBlock.of("$L()", refs.helper("needs", TypeName.BOOLEAN, () -> test(term))));
    return Stream.of(refs.presence(), applies).flatMap(Optional::stream).toList();
  }

  private CodeBlock test(Term condition) {
    TermCode terms = new TermCode(refs);
    return terms.returning(terms.codeOf(condition), checksum().when().orElseThrow());
  }

  private String computer() {
    return refs.helper(
        "compute",
        TypeName.LONG,
        () -> {
          TermCode terms = new TermCode(refs);
          Expression value =
              Expressions.checksum(refs.owner(), refs.slot()).orElseThrow().accept(terms);
          return terms.returning(cut(value), checksum().expression());
        });
  }

  private CodeBlock cut(Expression value) {
    IntegerWidth width = refs.slot().width();
    if (width.fillsLong() && !number().hasDigits()) {
      return value.code();
    }
    if (width.signed()) {
      return PackedBits.signExtended(refs.scope(), value.code(), CodeBlock.of("$L", width.bits()));
    }
    BigInteger max = Bounds.storable(refs.slot()).max();
    return max.bitCount() == max.bitLength()
        ? CodeBlock.of("$L & $LL", value.enclosed(), Phrases.hex(max.longValueExact()))
        : CodeBlock.of("$T.floorMod($L, $LL)", Math.class, value.code(), max.add(BigInteger.ONE));
  }

  private Checksum checksum() {
    return refs.slot().traits().checksum().orElseThrow();
  }

  private NumberCodec number() {
    return new NumberCodec(refs, Primitive.LONG);
  }
}
