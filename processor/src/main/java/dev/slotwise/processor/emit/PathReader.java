package dev.slotwise.processor.emit;

import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.CodeBlock;
import com.palantir.javapoet.MethodSpec;
import com.palantir.javapoet.TypeName;
import dev.slotwise.processor.names.Binding;
import dev.slotwise.schema.Encoding;
import dev.slotwise.schema.Kind;
import dev.slotwise.schema.Layout;
import dev.slotwise.schema.Primitive;
import dev.slotwise.schema.Slot;
import dev.slotwise.schema.expr.SlotPath;
import dev.slotwise.schema.text.Phrases;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/**
 * Reads what a path in an expression leads to. A getter serves where it returns just that.
 * Otherwise a helper reads the bytes, so that no view, {@code Optional} or user's record is made.
 */
record PathReader(ClassScope scope, SlotPath path, Reading reading) {
  /** What is wanted of the last slot. */
  enum Reading {
    VALUE,
    STORED,
    PRESENCE
  }

  /** Returns whether the path stays within heads whose byte order is known beforehand. */
  boolean canFollow() {
    return path.isFixed()
        && !new SlotRefs(scope, path.last().owner(), path.slot()).orderVaries()
        && path.steps().stream().skip(1).noneMatch(step -> step.owner().hasParts());
  }

  /** Returns whether the file can be at fault. */
  boolean mayFail() {
    return path.slot().isDerived()
        || path.slot().traits().encoding().filter(Encoding::hasDigits).isPresent()
        || path.steps().stream()
            .map(SlotPath.Step::slot)
            .anyMatch(slot -> slot.traits().when().isPresent() || MagicMethods.mayLackMagic(slot));
  }

  Expression call(List<CodeBlock> indexes) {
    CodeBlock arguments = CodeBlock.join(indexes, ", ");
    if (path.steps().size() > 1 || !hasGetter()) {
      return Expression.of(CodeBlock.of("$L($L)", helper(), arguments), true);
    }
    return reading == Reading.PRESENCE
        ? Expression.of(new SlotRefs(scope, path.slot()).presence().orElseThrow(), false)
        : callGetter(Spot.THIS, arguments);
  }

  /** Calls the method of a view that returns just what is wanted. */
  Expression callGetter(CodeBlock view, CodeBlock indexes) {
    Slot slot = path.slot();
    return readsStored()
        ? Expression.of(
            CodeBlock.of("$L$L($L)", Spot.before(view), slot.storedName().orElseThrow(), indexes),
            slot.width().naturalType() == Primitive.LONG)
        : Expression.of(
            Spot.callGetter(view, new SlotRefs(scope, path.last().owner(), slot), indexes),
            slot.kind() == Kind.INTEGER && slot.primitive() == Primitive.LONG);
  }

  boolean hasGetter() {
    Slot slot = path.slot();
    return reading == Reading.PRESENCE
        || readsStored()
        || (!slot.isOptional() && slot.valueRecord().isEmpty() && !isSteps());
  }

  private boolean readsStored() {
    Slot slot = path.slot();
    return reading == Reading.STORED
        || slot.kind() == Kind.FLAGS
        || slot.kind() == Kind.DOS_TIME
        || (isSteps() && slot.traits().encoding().isEmpty());
  }

  private boolean isSteps() {
    return path.slot().kind() == Kind.SCALED || path.slot().kind() == Kind.TIME;
  }

  private String helper() {
    List<String> names = path.steps().stream().map(step -> step.slot().name()).toList();
    String verb =
        reading == Reading.PRESENCE ? "has" : reading == Reading.STORED ? "stored" : "read";
    return scope.helperNamed(
        reading + " " + names,
        verb + names.stream().map(Phrases::capitalized).collect(Collectors.joining()),
        this::define);
  }

  private MethodSpec.Builder define() {
    Kind kind = path.slot().kind();
    MethodSpec.Builder method =
        MethodSpec.methodBuilder("read")
            .returns(
                reading == Reading.PRESENCE || kind == Kind.BOOLEAN
                    ? TypeName.BOOLEAN
                    : kind == Kind.TEXT ? ClassName.get(String.class) : TypeName.LONG);
    List<CodeBlock> offsets = new ArrayList<>();
    int indexCount = 0;
    for (SlotPath.Step step : path.steps()) {
      SlotRefs refs = new SlotRefs(scope, step.owner(), step.slot());
      CodeBlock view = viewOf(step.owner(), offsets);
      boolean isLast = offsets.size() == path.steps().size() - 1;
      if (isLast && reading == Reading.PRESENCE) {
        return method.addCode("return $L$L;\n", view, refs.presence().orElseThrow());
      }
      if (step.slot().isDerived()) {
        return method.addCode("return $L$L();\n", view, step.slot().name());
      }
      List<String> indexes =
          IntStream.range(indexCount, indexCount + step.indexes().size())
              .mapToObj(i -> "index" + i)
              .toList();
      indexCount += indexes.size();
      indexes.forEach(index -> method.addParameter(int.class, index));
      method.addCode(refs.checkPresence(view));
      offsets.add(refs.at(indexes));
      if (MagicMethods.mayLackMagic(step.slot())) {
        CodeBlock test =
            new MagicMethods(scope).isInPlace(step.slot(), viewOf(step.slot().layout(), offsets));
        method.addCode(refs.checkPresence(test, "its magic is in place"));
      }
    }
    return method.addCode(readAt(offsets));
  }

  /** Returns the codec that gives the last slot as an expression sees it. */
  Codec codecOf(SlotRefs refs) {
    return readsStored()
        ? Codecs.ofStored(refs)
        : path.slot().kind().isCount()
            ? new NumberCodec(refs, Primitive.LONG)
            : Codecs.ofKind(refs);
  }

  private CodeBlock readAt(List<CodeBlock> offsets) {
    SlotRefs refs = new SlotRefs(scope, path.last().owner(), path.slot());
    Codec codec = codecOf(refs);
    int last = offsets.size() - 1;
    CodeBlock place =
        path.slot().isPacked() && last > 0
            ? CodeBlock.of(
                last == 1 ? "8L * $L + $L" : "8L * ($L) + $L",
                CodeBlock.join(offsets.subList(0, last), " + "),
                offsets.get(last))
            : CodeBlock.join(offsets, " + ");
    return CodeBlock.of("$Lreturn $L;\n", refs.declareAt(place), codec.read(CodeBlock.of("at")));
  }

  /** Returns what stands before the name of a method of the layout at these offsets. */
  private CodeBlock viewOf(Layout owner, List<CodeBlock> offsets) {
    return offsets.isEmpty()
        ? CodeBlock.of("")
        : CodeBlock.of(
            "$T.viewOf(array, buffer, offset + $L).",
            scope.type(Binding.READER.of(owner.name())),
            CodeBlock.join(offsets, " + "));
  }
}
