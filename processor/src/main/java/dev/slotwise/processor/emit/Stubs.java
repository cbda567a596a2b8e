package dev.slotwise.processor.emit;

import com.palantir.javapoet.TypeSpec;
import dev.slotwise.processor.schema.Binding;
import dev.slotwise.processor.schema.Limits;
import java.util.HashSet;
import java.util.Set;

/** Stand-ins for the bindings of a layout that has errors. The build fails, so none is ever run. */
final class Stubs {
  private Stubs() {}

  static TypeSpec build(ClassScope scope) {
    TypeSpec.Builder type =
        scope.start().addJavadoc("A stand-in, until the errors in $L are fixed.\n", scope.title());
    if (scope.binding() == Binding.OFFSETS) {
      // Other layouts may use these numbers in their annotations.
      type.addField(OffsetsClass.size(scope));
      Set<String> stems = new HashSet<>();
      scope.layout().slots().stream()
          .limit(Limits.SLOTS)
          .filter(slot -> stems.add(slot.names().constantStem()))
          .forEach(slot -> type.addFields(OffsetsClass.placeOf(new SlotRefs(scope, slot))));
    }
    return type.build();
  }
}
