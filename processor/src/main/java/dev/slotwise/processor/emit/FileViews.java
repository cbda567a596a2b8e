package dev.slotwise.processor.emit;

import com.palantir.javapoet.CodeBlock;
import com.palantir.javapoet.FieldSpec;
import com.palantir.javapoet.TypeName;
import dev.slotwise.processor.names.Binding;
import dev.slotwise.schema.Slot;
import dev.slotwise.schema.ValueType.NestedType;
import dev.slotwise.schema.text.Phrases;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javax.lang.model.element.Modifier;

/** What a view of a layout with parts knows besides its storage and offset, and who passes it. */
record FileViews(ClassScope scope) {
  /** An index of a slot must not hide these. */
  static final List<String> PLACE = List.of("roomEnd", "fileStart", "fileEnd", "depth");

  private static final String OWN_BYTES =
      """
      ByteBuffer ownBytes() {
        try {
          return $1L(0, byteSize());
        } catch (IllegalStateException brokenTail) {
          return $1L(0, roomEnd - offset);
        }
      }
      """;

  /** Returns what the constructor takes after the offset. */
  List<FieldSpec> fields() {
    if (!scope.hasParts()) {
      return List.of();
    }
    List<FieldSpec> fields = new ArrayList<>();
    fields.add(field(TypeName.INT, "roomEnd", "Where in the storage the room for the tail ends."));
    fields.add(field(TypeName.INT, "fileStart", "Where in the storage the file starts."));
    fields.add(field(TypeName.INT, "fileEnd", "Where in the storage the file ends."));
    fields.add(field(TypeName.INT, "depth", "How many parts lie around this view."));
    for (Slot given : scope.layout().givens()) {
      GivenValue value = new GivenValue(new SlotRefs(scope, given));
      fields.add(
          field(value.fieldType(), value.fieldName(), Phrases.capitalized(value.meaning()) + "."));
    }
    if (canBeOutermost()) {
      fields.add(field(TypeName.BOOLEAN, "outermost", "Whether a factory made this view."));
      fields.add(
          field(
              TypeName.BOOLEAN,
              "wholeFile",
              "Whether it is the outermost, and was opened at the start of its storage."));
    }
    return fields;
  }

  private static FieldSpec field(TypeName type, String name, String doc) {
    return FieldSpec.builder(type, name, Modifier.FINAL).addJavadoc("$L\n", doc).build();
  }

  boolean canBeOutermost() {
    return scope.layout().givens().isEmpty();
  }

  /** Returns the body of {@code viewOf}. */
  CodeBlock newView() {
    return scope.code(
        "return new Self($1L$2L);\n", sameArguments(), canBeOutermost() ? ", false, false" : "");
  }

  /** Returns the parameters of {@code viewOf}, which have the names of the fields. */
  String sameArguments() {
    return Stream.of(
            Stream.of("array", "buffer", "offset"),
            PLACE.stream(),
            scope.layout().givens().stream().map(GivenValue::fieldNameOf))
        .flatMap(names -> names)
        .collect(Collectors.joining(", "));
  }

  /** Returns a view of a layout in a slot, which shares this view's file and depth. */
  CodeBlock inSlot(Binding binding, NestedType nested, String storage, CodeBlock at) {
    return CodeBlock.of(
        "$T.viewOf($L, offset + $L$L)",
        scope.type(binding.of(nested.layout().name())),
        storage,
        at,
        nested.hasParts() ? ", " + String.join(", ", PLACE) : "");
  }

  CodeBlock byteSize() {
    return scope.layout().tail().isEmpty()
        ? scope.code("return Offsets.SIZE;\n")
        : scope.endMemory().measureTail(scope);
  }

  /** Returns the number of bytes that the view stands for when it is copied or written. */
  CodeBlock length() {
    return CodeBlock.of(
        canBeOutermost() ? "outermost ? fileEnd - offset : byteSize()" : "byteSize()");
  }

  /** Returns the name of a method that gives head and tail, or if that is broken the whole room. */
  String ownBytes() {
    return scope.helper(OWN_BYTES, new Storage(scope).slicer());
  }
}
