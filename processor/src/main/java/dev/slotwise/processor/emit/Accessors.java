package dev.slotwise.processor.emit;

import com.palantir.javapoet.CodeBlock;
import com.palantir.javapoet.MethodSpec;
import dev.slotwise.processor.names.SlotMethod;
import dev.slotwise.schema.Kind;
import dev.slotwise.schema.Slot;
import dev.slotwise.schema.Traits;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import java.util.regex.Pattern;
import javax.lang.model.element.Modifier;

/** Makes each {@link SlotMethod} of a slot from its codec, and knows no kind of value by name. */
final class Accessors {
  private static final Pattern MARKUP = Pattern.compile("[^\\w .,:+%-]");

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

  /**
   * Returns the methods of this class. A writer overrides a getter only to return what can be
   * written.
   */
  List<SlotMethod> methods() {
    return SlotMethod.of(slot).stream()
        .filter(
            method ->
                method.isSetter() ? scope.isWriter() : !scope.isWriter() || isWritable(method))
        .toList();
  }

  private boolean isWritable(SlotMethod getter) {
    return getter != SlotMethod.PRESENCE
        && slot.isStored()
        && (codec.isView() || SlotMethod.isBuffer(slot));
  }

  List<MethodSpec> all() {
    Backing backing = new BufferSubclass(scope).takesOver(slot) ? Backing.ARRAY : Backing.EITHER;
    return methods().stream().map(method -> define(method, backing)).toList();
  }

  /** Returns whether the user's interface has the method too, and so gives it its Javadoc. */
  boolean isInInterface(SlotMethod method) {
    return method == (slot.isList() ? SlotMethod.LIST : SlotMethod.GETTER)
        || (method.isDeclarable()
            && scope.java().otherMethods().stream()
                .anyMatch(
                    other ->
                        other.isAbstract()
                            && other.signature().name().equals(method.nameFor(slot))));
  }

  /** Returns the method with no body and no Javadoc. */
  MethodSpec.Builder declare(SlotMethod method) {
    String name = method.nameFor(slot);
    Codec value = codecOf(method);
    return switch (method) {
      case PRESENCE, MATCHES ->
          MethodSpec.methodBuilder(name).addModifiers(Modifier.PUBLIC).returns(boolean.class);
      case GETTER, STORED_GETTER -> refs.accessor(name).returns(value.getterType());
      case SETTER, STORED_SETTER ->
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
    return spec.addCode(bodyOf(method, backing)).build();
  }

  private CodeBlock bodyOf(SlotMethod method, Backing backing) {
    Function<SlotRefs, Codec> codecs = method.isOfStored() ? Codecs::ofStored : Codecs::of;
    if (slot.isGiven()) {
      return new GivenValue(refs).bodyOf(method);
    }
    PartAccessors part = new PartAccessors(refs, codecs);
    return switch (method) {
      case GETTER ->
          slot.isDerived()
              ? TermCode.derivation(refs)
              : slot.isPart() ? part.getter() : load(codecs, backing, codec.ifAbsent());
      case STORED_GETTER ->
          slot.isPart() ? part.storedGetter() : load(codecs, backing, checkPresence());
      case SETTER, STORED_SETTER -> slot.isPart() ? part.setter() : store(codecs);
      case LIST ->
          slot.isPart()
              ? part.list()
              : CodeBlock.of("return $L;\n", codec.list(backing).orElseGet(this::listOfValues));
      case PRESENCE -> TermCode.condition(refs);
      case MATCHES -> new ChecksumSlot(refs).matches();
    };
  }

  private Codec codecOf(SlotMethod method) {
    return method.isOfStored() ? Codecs.ofStored(refs) : codec;
  }

  private CodeBlock javadocOf(SlotMethod method) {
    String setterTags = "\n$L@param value the new value$L\n@return this writer\n";
    String stored =
        slot.kind() == Kind.ENUM
            ? "the stored number of $L, known or not"
            : slot.isNumberInText()
                ? "the stored characters of $L"
                : "the stored bits of $L, undecoded";
    return switch (method) {
      case GETTER -> CodeBlock.of("{@return one element of $L}\n$L", refs.link(), refs.indexDocs());
      case STORED_GETTER ->
          CodeBlock.of("{@return " + stored + "}\n$L", refs.link(), refs.indexDocs());
      case SETTER ->
          CodeBlock.of(
              "Sets $L." + setterTags,
              refs.link(),
              refs.indexDocs(),
              codec.limits().map(limits -> ": " + asHtml(limits)).orElse(""));
      case STORED_SETTER ->
          CodeBlock.of("Sets " + stored + "." + setterTags, refs.link(), refs.indexDocs(), "");
      case LIST -> CodeBlock.of("{@return every $L, as a live list in file order}\n", refs.link());
      case PRESENCE -> CodeBlock.of("{@return whether the condition of $L holds}\n", refs.link());
      case MATCHES ->
          CodeBlock.of(
              "{@return whether the checksum $L is right, or does not apply}\n", refs.link());
    };
  }

  /** A unit is the user's text, which must not end the comment or start a tag. */
  private static String asHtml(String text) {
    return MARKUP.matcher(text).replaceAll(found -> "&#" + found.group().codePointAt(0) + ";");
  }

  private CodeBlock load(Function<SlotRefs, Codec> codecs, Backing backing, CodeBlock check) {
    // Values with traits may need their place more than once.
    boolean keepsPlace = slot.isArray() && !slot.traits().equals(Traits.NONE);
    CodeBlock at = keepsPlace ? CodeBlock.of("at") : refs.at();
    return CodeBlock.of(
        "$L$Lreturn $L;\n",
        keepsPlace ? refs.declareAt(refs.at()) : "",
        check,
        refs.inOrder(ordered -> codecs.apply(ordered).read(at, backing)));
  }

  private CodeBlock store(Function<SlotRefs, Codec> codecs) {
    // The indexes are checked first, and only once.
    CodeBlock at = slot.isArray() ? CodeBlock.of("at") : refs.at();
    return CodeBlock.of(
        "$L$L$Lreturn this;\n",
        slot.isArray() ? refs.declareAt(refs.at()) : "",
        checkPresence(),
        refs.statementsInOrder(ordered -> codecs.apply(ordered).write(at, CodeBlock.of("value"))));
  }

  private CodeBlock checkPresence() {
    return refs.checkPresence(CodeBlock.of(""));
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
