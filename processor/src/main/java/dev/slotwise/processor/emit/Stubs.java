package dev.slotwise.processor.emit;

import com.palantir.javapoet.MethodSpec;
import com.palantir.javapoet.TypeName;
import com.palantir.javapoet.TypeSpec;
import com.palantir.javapoet.WildcardTypeName;
import dev.slotwise.processor.names.Binding;
import dev.slotwise.processor.names.SlotNames;
import dev.slotwise.schema.Limits;
import dev.slotwise.schema.Slot;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import javax.lang.model.element.Modifier;

/**
 * Stand-ins for the bindings of a layout that has errors; none is ever run. As a rule an empty
 * class is enough, but with the flags that Error Prone needs, javac goes on to compile the code
 * that calls their methods.
 */
record Stubs(ClassScope scope) {
  /** Returns a stand-in with no methods, for a layout that no class could implement. */
  static TypeSpec empty(ClassScope scope) {
    return new Stubs(scope).start().build();
  }

  /** Returns a stand-in that declares the binding's methods. */
  static TypeSpec withMethods(ClassScope scope) {
    Stubs stubs = new Stubs(scope);
    return switch (scope.binding()) {
      case READER -> stubs.view().addSuperinterface(scope.type(scope.layout().name())).build();
      case WRITER -> stubs.view().superclass(scope.own(Binding.READER)).build();
      case OFFSETS -> empty(scope);
    };
  }

  private TypeSpec.Builder start() {
    TypeSpec.Builder type =
        scope.start().addJavadoc("A stand-in, until the errors in $L are fixed.\n", scope.title());
    // In a module, javac warns of a public class whose constructor is implicit.
    type.addMethod(MethodSpec.constructorBuilder().build());
    if (scope.binding() == Binding.OFFSETS) {
      // Other layouts may use these numbers in their annotations.
      type.addField(OffsetsClass.size(scope));
      Set<String> stems = new HashSet<>();
      scope.layout().slots().stream()
          .limit(Limits.SLOTS)
          .filter(slot -> stems.add(SlotNames.of(slot).constantStem()))
          .forEach(slot -> addOffsetsOf(new SlotRefs(scope, slot), type));
    }
    return type;
  }

  private static void addOffsetsOf(SlotRefs refs, TypeSpec.Builder type) {
    Slot slot = refs.slot();
    type.addFields(OffsetsClass.placeOf(refs));
    // An element needs a size, and a mask one that an integer can have.
    if (slot.count() > 0
        && (slot.mask().isEmpty()
            || (slot.elementSize() > 0 && slot.elementSize() <= Long.BYTES))) {
      type.addFields(OffsetsClass.detailsOf(refs));
      if (slot.isArray() && slot.dimensions().size() <= Limits.DIMENSIONS) {
        type.addMethod(OffsetsClass.elementOffset(refs));
      }
    }
  }

  private TypeSpec.Builder view() {
    List<MethodSpec> methods = new ArrayList<>();
    Stream.of(Factory.values()).forEach(factory -> methods.add(factory.declare(scope).build()));
    methods.addAll(
        isWriter() ? new WriterClass(scope).creators() : new ByteMethods(scope).forReader());
    if (isWriter()) {
      methods.addAll(new ByteMethods(scope).forWriter());
    } else if (scope.layout().holdsMagic()) {
      methods.addAll(
          List.of(new MagicMethods(scope).matches(), new MagicMethods(scope).checkMagic()));
    }
    scope.layout().slots().stream()
        .filter(slot -> slot.count() > 0)
        .forEach(slot -> methods.addAll(accessorsOf(new SlotRefs(scope, slot))));
    return start()
        .addModifiers(Modifier.ABSTRACT)
        .alwaysQualify(scope.java().inheritedNames().toArray(String[]::new))
        .addMethods(methods.stream().map(Stubs::withoutBody).toList());
  }

  /** Returns those that the interface itself does not declare. */
  private List<MethodSpec> accessorsOf(SlotRefs refs) {
    Codec codec = Codecs.of(refs);
    SlotNames names = SlotNames.of(refs.slot());
    List<MethodSpec.Builder> methods = new ArrayList<>();
    if (codec.isView()) {
      methods.add(refs.accessor(names.getter()).returns(codec.getterType()));
    }
    if (refs.slot().isArray()) {
      TypeName element = codec.getterType().box();
      methods.add(
          MethodSpec.methodBuilder(names.getter())
              .returns(
                  JdkTypes.listOf(
                      codec.isView() && !isWriter()
                          ? WildcardTypeName.subtypeOf(element)
                          : element)));
    }
    boolean codeIsDeclared =
        scope.java().otherMethods().stream()
            .anyMatch(method -> method.signature().name().equals(names.code().getter()));
    if (!codeIsDeclared) {
      codec
          .storedCode()
          .ifPresent(
              code -> methods.add(refs.accessor(names.code().getter()).returns(code.getterType())));
    }
    if (isWriter()) {
      methods.add(setter(refs, names, codec));
      codec.storedCode().ifPresent(code -> methods.add(setter(refs, names.code(), code)));
    }
    return methods.stream().map(MethodSpec.Builder::build).toList();
  }

  private MethodSpec.Builder setter(SlotRefs refs, SlotNames names, Codec codec) {
    return refs.accessor(names.setter())
        .addParameter(codec.setterType(), "value")
        .returns(scope.self());
  }

  private boolean isWriter() {
    return scope.binding() == Binding.WRITER;
  }

  private static MethodSpec withoutBody(MethodSpec method) {
    return MethodSpec.methodBuilder(method.name())
        .addModifiers(method.modifiers())
        .addModifiers(Modifier.PUBLIC)
        .returns(method.returnType())
        .addParameters(method.parameters())
        .addExceptions(method.exceptions())
        .addStatement("throw new $T()", UnsupportedOperationException.class)
        .build();
  }
}
