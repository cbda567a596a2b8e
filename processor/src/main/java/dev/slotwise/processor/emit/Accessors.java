package dev.slotwise.processor.emit;

import com.palantir.javapoet.CodeBlock;
import com.palantir.javapoet.MethodSpec;
import dev.slotwise.processor.names.SlotMethod;
import dev.slotwise.schema.Slot;
import java.util.ArrayList;
import java.util.List;
import javax.lang.model.element.Modifier;

/** Makes each {@link SlotMethod} of a slot from its codec, and knows no kind of value by name. */
final class Accessors {
  private final ClassScope scope;
  private final Slot slot;
  private final SlotRefs refs;
  private final Codec codec;

  Accessors(ClassScope scope, Slot slot) {
    this.scope = scope;
    this.slot = slot;
    this.refs = new SlotRefs(scope, slot);
    this.codec = Codecs.of(refs);
  }

  /** Returns the methods of this class. A writer overrides a getter only to return writers. */
  List<SlotMethod> methods() {
    return SlotMethod.of(slot).stream()
        .filter(
            method -> method.isSetter() ? scope.isWriter() : !scope.isWriter() || codec.isView())
        .toList();
  }

  List<MethodSpec> all() {
    Backing backing = BufferSubclass.takesOver(slot) ? Backing.ARRAY : Backing.EITHER;
    return methods().stream().map(method -> define(method, backing)).toList();
  }

  /** Returns whether the user's interface has the method too, and so gives it its Javadoc. */
  boolean isInInterface(SlotMethod method) {
    return method == SlotMethod.GETTER
        || (method == SlotMethod.CODE_GETTER
            && scope.java().otherMethods().stream()
                .anyMatch(
                    other ->
                        other.isAbstract() && other.signature().name().equals(slot.codeName())));
  }

  /** Returns the method with no body and no Javadoc. */
  MethodSpec.Builder declare(SlotMethod method) {
    String name = method.nameFor(slot);
    Codec value = codecOf(method);
    return switch (method) {
      case GETTER, CODE_GETTER -> refs.accessor(name).returns(value.getterType());
      case SETTER, CODE_SETTER ->
          refs.accessor(name).addParameter(value.setterType(), "value").returns(scope.self());
      case LIST ->
          MethodSpec.methodBuilder(name)
              .addModifiers(Modifier.PUBLIC)
              .returns(
                  value.isView()
                      ? scope.listOfViews(value.getterType())
                      : JdkTypes.generic(List.class, value.getterType().box()));
    };
  }

  MethodSpec define(SlotMethod method, Backing backing) {
    MethodSpec.Builder spec = declare(method);
    boolean overridesReader = !method.isSetter() && (scope.isWriter() || backing == Backing.BUFFER);
    if (overridesReader || isInInterface(method)) {
      spec.addAnnotation(Override.class);
    } else {
      spec.addJavadoc(javadocOf(method));
    }
    if (scope.java().deprecatedSlots().contains(slot.name())) {
      spec.addAnnotation(Deprecated.class);
    }
    return switch (method) {
      case GETTER, CODE_GETTER ->
          spec.addCode("return $L;\n", codecOf(method).read(refs.at(), backing)).build();
      case SETTER, CODE_SETTER ->
          spec.addCode(store(codecOf(method))).addCode("return this;\n").build();
      case LIST ->
          spec.addCode("return $L;\n", codec.list(backing).orElseGet(this::listOfValues)).build();
    };
  }

  private Codec codecOf(SlotMethod method) {
    return switch (method) {
      case GETTER, SETTER, LIST -> codec;
      case CODE_GETTER, CODE_SETTER -> codec.storedCode().orElseThrow();
    };
  }

  private CodeBlock javadocOf(SlotMethod method) {
    String setterTags = "\n$L@param value the new value\n@return this writer\n";
    return switch (method) {
      case GETTER, CODE_GETTER ->
          CodeBlock.of(
              "{@return the stored number of $L, known or not}\n$L", refs.link(), refs.indexDocs());
      case SETTER -> CodeBlock.of("Sets $L." + setterTags, refs.link(), refs.indexDocs());
      case CODE_SETTER ->
          CodeBlock.of(
              "Sets the stored number of $L, known or not." + setterTags,
              refs.link(),
              refs.indexDocs());
      case LIST -> CodeBlock.of("{@return every $L, as a live list in file order}\n", refs.link());
    };
  }

  private CodeBlock store(Codec value) {
    // The indexes are checked first, and only once.
    return slot.isArray()
        ? CodeBlock.of(
            "int at = $L;\n$L", refs.at(), value.write(CodeBlock.of("at"), CodeBlock.of("value")))
        : value.write(refs.at(), CodeBlock.of("value"));
  }

  private CodeBlock listOfValues() {
    return CodeBlock.of(
        "$L($L, $L)", Lists.ofValues(scope), refs.constant("COUNT"), elementAtFlatIndex());
  }

  private CodeBlock elementAtFlatIndex() {
    int dimensions = refs.indexes().size();
    if (dimensions == 1) {
      return CodeBlock.of("this::$L", slot.name());
    }
    List<CodeBlock> arguments = new ArrayList<>();
    for (int d = 0; d < dimensions; d++) {
      CodeBlock.Builder index = CodeBlock.builder().add("i");
      for (int faster = dimensions - 1; faster > d; faster--) {
        index.add(" / $L", refs.constant(refs.countSuffix(faster)));
      }
      if (d > 0) {
        index.add(" % $L", refs.constant(refs.countSuffix(d)));
      }
      arguments.add(index.build());
    }
    return CodeBlock.of("i -> $L", refs.callGetter(CodeBlock.join(arguments, ", ")));
  }
}
