package dev.slotwise.processor.emit;

import com.palantir.javapoet.CodeBlock;
import com.palantir.javapoet.MethodSpec;
import com.palantir.javapoet.TypeName;
import com.palantir.javapoet.WildcardTypeName;
import dev.slotwise.processor.names.Binding;
import dev.slotwise.processor.names.SlotNames;
import dev.slotwise.schema.Slot;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import javax.lang.model.element.Modifier;

/** A slot's public methods, put together from its codec. They know no kind of value by name. */
final class Accessors {
  private final SlotRefs refs;
  private final Codec codec;
  private final SlotNames names;

  Accessors(ClassScope scope, Slot slot) {
    this.refs = new SlotRefs(scope, slot);
    this.codec = Codecs.of(refs);
    this.names = SlotNames.of(slot);
  }

  /** Returns the reader's methods. {@code declared} holds the user's other abstract methods. */
  List<MethodSpec> forReader(Set<String> declared) {
    List<MethodSpec> methods = new ArrayList<>(getters(ownBacking()));
    codec
        .storedCode()
        .ifPresent(code -> methods.add(codeGetter(code, declared.contains(names.code().getter()))));
    return methods;
  }

  List<MethodSpec> forWriter() {
    List<MethodSpec> methods = new ArrayList<>(codec.isView() ? getters(ownBacking()) : List.of());
    methods.add(setter(names, codec, CodeBlock.of("Sets $L.", refs.link())));
    codec
        .storedCode()
        .ifPresent(
            code ->
                methods.add(
                    setter(
                        names.code(),
                        code,
                        CodeBlock.of("Sets the stored number of $L, known or not.", refs.link()))));
    return methods;
  }

  /** Returns the getter and, for an array, the list of all elements. */
  List<MethodSpec> getters(Backing backing) {
    List<MethodSpec.Builder> methods = new ArrayList<>();
    methods.add(
        refs.accessor(names.getter())
            .addAnnotation(Override.class)
            .returns(codec.getterType())
            .addCode("return $L;\n", codec.read(refs.at(), backing)));
    if (refs.slot().isArray()) {
      methods.add(list(backing));
    }
    if (backing != Backing.EITHER) {
      methods.forEach(method -> method.addAnnotation(ClassScope.usesNull()));
    }
    return methods.stream().map(refs::finish).toList();
  }

  private Backing ownBacking() {
    return BufferSubclass.takesOver(refs.slot()) ? Backing.ARRAY : Backing.EITHER;
  }

  private MethodSpec codeGetter(Codec code, boolean overrides) {
    MethodSpec.Builder method =
        refs.accessor(names.code().getter())
            .returns(code.getterType())
            .addCode("return $L;\n", code.read(refs.at()));
    if (overrides) {
      method.addAnnotation(Override.class);
    } else {
      method.addJavadoc("{@return the stored number of $L, known or not}\n", refs.link());
      if (refs.slot().isArray()) {
        method.addJavadoc("\n$L", refs.indexDocs());
      }
    }
    return refs.finish(method);
  }

  private MethodSpec.Builder list(Backing backing) {
    boolean inReader = refs.scope().binding() == Binding.READER;
    TypeName element = codec.getterType().box();
    MethodSpec.Builder method =
        MethodSpec.methodBuilder(names.getter())
            .addModifiers(Modifier.PUBLIC)
            .returns(
                JdkTypes.listOf(
                    codec.isView() && inReader ? WildcardTypeName.subtypeOf(element) : element))
            .addStatement(
                "return $L",
                codec
                    .list(backing)
                    .orElseGet(
                        () ->
                            CodeBlock.of(
                                "new $T<>($L,$W$L)",
                                Lists.ofValues(refs.scope()),
                                refs.constant("COUNT"),
                                elementAtFlatIndex())));
    return inReader && backing != Backing.BUFFER
        ? method.addJavadoc("{@return every $L, as a live list in file order}\n", refs.link())
        : method.addAnnotation(Override.class);
  }

  private CodeBlock elementAtFlatIndex() {
    int dimensions = refs.indexes().size();
    if (dimensions == 1) {
      return CodeBlock.of("this::$L", names.getter());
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
    return CodeBlock.of("i -> $L", refs.callGetter(CodeBlock.join(arguments, ",$W")));
  }

  private MethodSpec setter(SlotNames of, Codec value, CodeBlock summary) {
    MethodSpec.Builder method =
        refs.accessor(of.setter())
            .addJavadoc(
                "$L\n\n$L@param value the new value\n@return this writer\n",
                summary,
                refs.indexDocs())
            .addParameter(value.setterType(), "value")
            .returns(refs.scope().self());
    CodeBlock at = refs.at();
    if (refs.slot().isArray()) {
      method.addCode("int at = $L;\n", at);
      at = CodeBlock.of("at");
    }
    return refs.finish(
        method.addCode(value.write(at, CodeBlock.of("value"))).addCode("return this;\n"));
  }
}
