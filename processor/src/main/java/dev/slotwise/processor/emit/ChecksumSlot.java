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
import java.util.Map;
import java.util.Optional;
import java.util.function.Supplier;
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

  private static final String UPDATE_IN_ROUND =
      """
      long value = $1L;
      int at = $2L;
      if (value != $3L) {
        $4L.accept(offset + at, $5L);
      $>$6L$<}
      """;

  /** Returns the body of {@code nameMatches()}. */
  CodeBlock matches() {
    // One checksum alone cannot take too long, so nothing counts its bytes.
    return refs.scope().hasParts()
        ? CodeBlock.of(
            "return $L;\n", matchesInRound(Map.of("spend", () -> CodeBlock.of("bytes -> {}"))))
        : matching(new Locals());
  }

  /** Returns the same test for a layout with parts, where {@code spend} counts the bytes summed. */
  CodeBlock matchesInRound(Map<String, Supplier<CodeBlock>> values) {
    Locals locals = new Locals();
    return locals.helper(
        refs.scope(),
        refs.named("check"),
        TypeName.BOOLEAN,
        matching(locals),
        new Locals(),
        values);
  }

  private CodeBlock matching(Locals locals) {
    List<CodeBlock> reasons = new ArrayList<>();
    conditions().forEach(condition -> reasons.add(CodeBlock.of("!$L", condition)));
    reasons.add(CodeBlock.of("$L == $L", held(refs.at()), computed(locals)));
    return refs.scope().code(MATCHES, CodeBlock.join(reasons, " || "));
  }

  /** Returns statements that store the right value. */
  CodeBlock update() {
    CodeBlock store = store(refs.at(), computed(new Locals()));
    List<CodeBlock> conditions = conditions();
    if (conditions.isEmpty()) {
      return store;
    }
    return CodeBlock.of("if ($L) {\n$>$L$<}\n", CodeBlock.join(conditions, " && "), store);
  }

  /** As {@link #update}, for a layout with parts, whose {@code seal()} has to learn of a change. */
  CodeBlock updateInRound() {
    Locals locals = new Locals();
    CodeBlock at = CodeBlock.of("at");
    CodeBlock.Builder body = CodeBlock.builder();
    conditions().forEach(condition -> body.add("if (!$L) {\n  return;\n}\n", condition));
    body.add(
        refs.scope()
            .code(
                UPDATE_IN_ROUND,
                computed(locals),
                refs.at(),
                held(at),
                SealRounds.changing(locals),
                refs.elementSize(),
                store(at, CodeBlock.of("value"))));
    return CodeBlock.of(
        "$L;\n",
        locals.helper(
            refs.scope(), refs.named("update"), TypeName.VOID, body.build(), new Locals()));
  }

  private CodeBlock held(CodeBlock at) {
    CodeBlock value = refs.inOrder(ordered -> number(ordered).decode(at));
    return refs.orderVaries() ? CodeBlock.of("($L)", value) : value;
  }

  private CodeBlock store(CodeBlock at, CodeBlock value) {
    return refs.statementsInOrder(ordered -> number(ordered).store(at, value));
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

  private CodeBlock computed(Locals caller) {
    TermCode terms = new TermCode(refs);
    Supplier<CodeBlock> body =
        () -> {
          Expression value =
              Expressions.checksum(refs.owner(), refs.slot()).orElseThrow().accept(terms);
          return terms.returning(cut(value), checksum().expression());
        };
    return refs.scope().hasParts()
        ? terms
            .locals()
            .helper(refs.scope(), refs.named("compute"), TypeName.LONG, body.get(), caller)
        : CodeBlock.of("$L()", refs.helper("compute", TypeName.LONG, body));
  }

  private CodeBlock cut(Expression value) {
    IntegerWidth width = refs.slot().width();
    if (width.fillsLong() && !number(refs).hasDigits()) {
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

  private static NumberCodec number(SlotRefs refs) {
    return new NumberCodec(refs, Primitive.LONG);
  }
}
