package dev.slotwise.processor.emit;

import com.palantir.javapoet.MethodSpec;
import com.palantir.javapoet.TypeSpec;
import dev.slotwise.processor.names.Binding;
import dev.slotwise.processor.names.BindingMethod;
import dev.slotwise.schema.Kind;
import dev.slotwise.schema.Limits;
import dev.slotwise.schema.Slot;
import java.util.HashSet;
import java.util.Set;
import javax.lang.model.element.Modifier;

/**
 * Stand-ins for the bindings of a layout that has errors; none is ever run. As a rule an empty
 * class is enough, but with the flags that Error Prone needs, javac goes on to compile the code
 * that calls their methods.
 */
final class Stubs {
  private Stubs() {}

  /** Returns a stand-in with no methods, for a layout that no class could implement. */
  static TypeSpec.Builder empty(ClassScope scope) {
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
          .filter(slot -> stems.add(Binding.constantStem(slot)))
          .forEach(slot -> addOffsetsOf(new SlotRefs(scope, slot), type));
      scope.layout().parts().stream()
          .limit(Limits.PARTS)
          .filter(part -> stems.add(Binding.constantStem(part)))
          .filter(part -> part.mask().isEmpty() || hasRoomForMask(part))
          .forEach(part -> type.addFields(OffsetsClass.constantsOfPart(new SlotRefs(scope, part))));
    }
    return type;
  }

  /** Returns a stand-in that declares the binding's methods. */
  static TypeSpec.Builder withMethods(ClassScope scope) {
    return switch (scope.binding()) {
      case READER -> view(scope).addSuperinterface(scope.type(scope.layout().name()));
      case WRITER -> view(scope).superclass(scope.own(Binding.READER));
      case OFFSETS ->
          empty(scope)
              .addMethods(
                  new PartOffsets(scope)
                      .answers().stream().map(answer -> throwing(answer.declaration())).toList());
    };
  }

  private static void addOffsetsOf(SlotRefs refs, TypeSpec.Builder type) {
    Slot slot = refs.slot();
    type.addFields(OffsetsClass.placeOf(refs));
    // A stride needs at least one element.
    if (slot.count() > 0 && (slot.mask().isEmpty() || hasRoomForMask(slot))) {
      type.addFields(OffsetsClass.detailsOf(refs));
      if (slot.isArray() && slot.dimensions().size() <= Limits.DIMENSIONS) {
        type.addMethod(OffsetsClass.elementOffset(refs));
      }
    }
  }

  private static boolean hasRoomForMask(Slot slot) {
    return slot.elementSize() > 0 && slot.elementSize() <= Long.BYTES;
  }

  private static TypeSpec.Builder view(ClassScope scope) {
    TypeSpec.Builder type = empty(scope).addModifiers(Modifier.ABSTRACT);
    for (BindingMethod method : BindingMethod.of(scope.layout(), scope.binding())) {
      type.addMethod(throwing(scope.templates().declare(method.declaration())));
    }
    for (Slot slot : scope.layout().members().stream().filter(slot -> slot.count() > 0).toList()) {
      Accessors accessors = new Accessors(scope, slot);
      // The interface's own methods stay abstract, unless the binding narrows their type to a view.
      accessors.methods().stream()
          .filter(method -> !accessors.isInInterface(method) || slot.kind() == Kind.LAYOUT)
          .forEach(method -> type.addMethod(throwing(accessors.declare(method))));
    }
    return type;
  }

  private static MethodSpec throwing(MethodSpec.Builder method) {
    return method
        .addModifiers(Modifier.PUBLIC)
        .addStatement("throw new $T()", UnsupportedOperationException.class)
        .build();
  }
}
