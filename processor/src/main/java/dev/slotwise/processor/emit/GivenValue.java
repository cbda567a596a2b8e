package dev.slotwise.processor.emit;

import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.CodeBlock;
import com.palantir.javapoet.MethodSpec;
import com.palantir.javapoet.TypeName;
import dev.slotwise.processor.names.Binding;
import dev.slotwise.processor.names.SlotMethod;
import dev.slotwise.schema.Kind;
import dev.slotwise.schema.Layout;
import dev.slotwise.schema.Primitive;
import dev.slotwise.schema.Slot;
import dev.slotwise.schema.expr.Argument;
import dev.slotwise.schema.text.Phrases;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/**
 * One given: its field, and its getters. A layout without parts is kept as its offset, since its
 * bindings, which may come from an old jar, do not tell where a view lies.
 */
record GivenValue(SlotRefs refs) {
  static String fieldNameOf(Slot given) {
    return "given" + Phrases.capitalized(given.name());
  }

  static boolean isKeptAsOffset(Slot given) {
    return given.kind() == Kind.LAYOUT && !given.layout().hasParts();
  }

  String fieldName() {
    return fieldNameOf(refs.slot());
  }

  TypeName fieldType() {
    Slot slot = refs.slot();
    if (slot.kind() == Kind.LAYOUT) {
      return isKeptAsOffset(slot) ? TypeName.INT : refs.held(Binding.READER);
    }
    return slot.kind() == Kind.ENUM ? TypeName.LONG : Codecs.ofKind(refs).getterType();
  }

  String meaning() {
    Slot slot = refs.slot();
    String what = isKeptAsOffset(slot) ? "offset" : slot.kind() == Kind.ENUM ? "code" : "value";
    return "the " + what + " of the given {@code " + slot.name() + "}";
  }

  CodeBlock bodyOf(SlotMethod method) {
    Slot slot = refs.slot();
    if (isKeptAsOffset(slot)) {
      return CodeBlock.of(
          "return $T.viewOf(array, buffer, $L);\n", refs.held(Binding.READER), fieldName());
    }
    if (slot.kind() != Kind.ENUM || method.isOfStored()) {
      return CodeBlock.of("return $L;\n", fieldName());
    }
    EnumHelpers codes = new EnumHelpers(refs.scope(), slot.enumeration(), Primitive.LONG);
    return slot.isOptional()
        ? CodeBlock.of("return $L($L);\n", codes.finder(), fieldName())
        : CodeBlock.of("return $L($S, $L);\n", codes.requirer(), refs.title(), fieldName());
  }

  /** Returns what a holder passes, as the field keeps it. */
  static CodeBlock passed(Argument argument, TermCode terms) {
    Slot given = argument.given();
    if (argument instanceof Argument.OfView view) {
      return new PartPath(terms, view.path()).passAs(given.layout());
    }
    Expression value = ((Argument.OfValue) argument).value().accept(terms);
    boolean narrows =
        given.kind() == Kind.INTEGER
            && given.primitive().bytes() < (value.isLong() ? Long.BYTES : Integer.BYTES);
    return narrows
        ? CodeBlock.of("($L) $L", given.primitive().keyword(), value.enclosed())
        : value.code();
  }

  /** Returns a view with parts as one of a layout that it is or refines, for that one's field. */
  static CodeBlock viewAs(ClassScope scope, Layout wanted, Layout found, CodeBlock view) {
    if (wanted.name().equals(found.name())) {
      return view;
    }
    return CodeBlock.of(
        "$L($L)",
        scope.helperNamed(
            found.name() + " as " + wanted.name(),
            "as" + Phrases.capitalized(wanted.name().simpleName()),
            () -> converter(scope, wanted, found)),
        view);
  }

  /** The reader of a refinement does not extend that of its parent, so a new view is made. */
  private static MethodSpec.Builder converter(ClassScope scope, Layout wanted, Layout found) {
    ClassName offsets = scope.type(Binding.OFFSETS.of(found.name()));
    ClassName reader = scope.type(Binding.READER.of(wanted.name()));
    List<CodeBlock> arguments = new ArrayList<>();
    Stream.concat(Stream.of("start"), FileViews.PLACE.stream())
        .forEach(name -> arguments.add(CodeBlock.of("$T.$LOf(view)", offsets, name)));
    for (Slot given : wanted.givens()) {
      Slot same =
          found.givens().stream()
              .filter(other -> other.name().equals(given.name()))
              .findFirst()
              .orElseThrow();
      arguments.add(passedOn(scope, given, new SlotRefs(scope, found, same)));
    }
    return MethodSpec.methodBuilder("as")
        .returns(reader)
        .addParameter(scope.type(Binding.READER.of(found.name())), "view")
        .addCode("return $T.viewOf(array, buffer, $L);\n", reader, CodeBlock.join(arguments, ", "));
  }

  private static CodeBlock passedOn(ClassScope scope, Slot wanted, SlotRefs found) {
    Slot slot = found.slot();
    CodeBlock value =
        CodeBlock.of("view.$L()", slot.kind() == Kind.ENUM ? slot.codeName() : slot.name());
    if (slot.kind() != Kind.LAYOUT) {
      return value;
    }
    if (isKeptAsOffset(slot)) {
      return PartOffsets.call(found, PartOffsets.Question.START, CodeBlock.of("view"));
    }
    return isKeptAsOffset(wanted)
        ? CodeBlock.of("$T.startOf($L)", found.held(Binding.OFFSETS), value)
        : viewAs(scope, wanted.layout(), slot.layout(), value);
  }
}
