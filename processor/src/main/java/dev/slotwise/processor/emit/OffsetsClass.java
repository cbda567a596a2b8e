package dev.slotwise.processor.emit;

import com.palantir.javapoet.FieldSpec;
import com.palantir.javapoet.MethodSpec;
import com.palantir.javapoet.TypeName;
import com.palantir.javapoet.TypeSpec;
import dev.slotwise.schema.Slot;
import java.util.ArrayList;
import java.util.HexFormat;
import java.util.List;
import java.util.Objects;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import javax.lang.model.element.Modifier;

/** Puts {@code XOffsets} together: the layout's numbers as compile-time constants. */
final class OffsetsClass {
  private OffsetsClass() {}

  static TypeSpec.Builder of(ClassScope scope) {
    List<SlotRefs> slots =
        scope.layout().slots().stream().map(slot -> new SlotRefs(scope, slot)).toList();
    TypeSpec.Builder type =
        scope
            .start()
            .addJavadoc(
                "Where the slots of {@link $T} lie, in bytes from its start.\n",
                scope.type(scope.layout().name()))
            .addModifiers(Modifier.FINAL)
            .addField(size(scope))
            .addMethod(MethodSpec.constructorBuilder().addModifiers(Modifier.PRIVATE).build())
            .addMethod(
                MethodSpec.methodBuilder("size")
                    .addJavadoc(
                        "{@return the size at run time, whereas the compiler copies {@link #SIZE} into its users}\n")
                    .addModifiers(Modifier.PUBLIC, Modifier.STATIC)
                    .returns(int.class)
                    .addStatement("return SIZE")
                    .build());
    for (SlotRefs refs : slots) {
      type.addFields(placeOf(refs)).addFields(detailsOf(refs));
      if (refs.slot().isArray()) {
        type.addMethod(elementOffset(refs));
      }
    }
    for (Slot part : scope.layout().parts()) {
      type.addFields(constantsOfPart(new SlotRefs(scope, part)));
    }
    type.addMethods(new PartOffsets(scope).all());
    OffsetAssertions assertions = new OffsetAssertions(scope);
    List<String> lints = new ArrayList<>();
    if (!slots.isEmpty()) {
      // While an assertion holds, ecj calls the variable after its colon dead code.
      lints.add("unused");
      type.addStaticBlock(assertions.forCompiler());
    }
    if (scope.hasParts()) {
      // Here it calls the reader's methods, which are deprecated if the user's are.
      lints.addAll(scope.suppressedLints());
    }
    ClassScope.suppress(lints, type);
    return type.addMethods(assertions.forRunTime());
  }

  static FieldSpec size(ClassScope scope) {
    return constant(
        TypeName.INT,
        "SIZE",
        Integer.toString(scope.layout().size()),
        "The size of the whole layout.");
  }

  /** Returns the constants that can be given even for a slot that has failed the checks. */
  static List<FieldSpec> placeOf(SlotRefs refs) {
    Slot slot = refs.slot();
    String name = "{@code " + slot.name() + "}";
    List<FieldSpec> fields = new ArrayList<>();
    fields.add(number(refs, "OFFSET", slot.span().offset(), "Where " + name + " starts."));
    fields.add(number(refs, "SIZE", slot.span().size(), "The size of " + name + "."));
    if (slot.isArray()) {
      fields.add(number(refs, "COUNT", slot.count(), "The number of elements in " + name + "."));
    }
    if (slot.dimensions().size() > 1) {
      for (int d = 0; d < slot.dimensions().size(); d++) {
        fields.add(
            number(
                refs,
                refs.countSuffix(d),
                slot.dimensions().get(d).count(),
                "The length of " + name + " along {@code " + refs.indexes().get(d) + "}."));
      }
    }
    return fields;
  }

  /** Of a part, only the size and the bits of a number are known beforehand. */
  static List<FieldSpec> constantsOfPart(SlotRefs refs) {
    Slot part = refs.slot();
    List<FieldSpec> fields = new ArrayList<>(detailsOf(refs));
    if (refs.holdsNumbers() && !part.isList()) {
      fields.add(
          0, number(refs, "SIZE", part.span().size(), "The size of {@code " + part.name() + "}."));
    }
    return fields;
  }

  static List<FieldSpec> detailsOf(SlotRefs refs) {
    Slot slot = refs.slot();
    String name = "{@code " + slot.name() + "}";
    List<FieldSpec> fields = new ArrayList<>();
    if (slot.isPacked()) {
      fields.add(
          number(refs, "BITS", slot.width().bits(), "The bits of one element of " + name + "."));
    } else if (slot.isArray() || (slot.isList() && refs.holdsNumbers())) {
      fields.add(
          number(refs, "STRIDE", slot.elementSize(), "The size of one element of " + name + "."));
    }
    slot.mask()
        .ifPresent(
            mask -> {
              String digits =
                  HexFormat.of().withUpperCase().toHexDigits(mask, 2 * slot.elementSize());
              fields.add(
                  constant(
                      refs.hasLongMask() ? TypeName.LONG : TypeName.INT,
                      refs.constantName("MASK"),
                      "0x" + digits + (refs.hasLongMask() ? "L" : ""),
                      "The bits of " + name + "."));
            });
    return fields;
  }

  static MethodSpec elementOffset(SlotRefs refs) {
    boolean packed = refs.slot().isPacked();
    MethodSpec.Builder method =
        refs.accessor(refs.offsetMethod())
            .addJavadoc(
                "{@return where an element of $L starts$L}\n$L",
                refs.slot().name(),
                packed ? ", in bits" : "",
                refs.indexDocs())
            .addModifiers(Modifier.STATIC)
            .returns(packed ? long.class : int.class);
    // A term for each index: the JIT then lifts all but the last out of an inner loop.
    StringBuilder sum = new StringBuilder((packed ? "8L * " : "") + refs.constantName("OFFSET"));
    int dimensions = refs.indexes().size();
    for (int d = 0; d < dimensions; d++) {
      String index = refs.indexes().get(d);
      method.addCode(
          "$T.checkIndex($L, $L);\n", Objects.class, index, refs.constantName(refs.countSuffix(d)));
      String faster =
          IntStream.range(d + 1, dimensions)
              .mapToObj(later -> refs.constantName(refs.countSuffix(later)) + " * ")
              .collect(Collectors.joining());
      String stride = packed ? "(long) " + refs.constantName("BITS") : refs.constantName("STRIDE");
      sum.append(" + ")
          .append(index)
          .append(" * ")
          .append(faster.isEmpty() ? stride : "(" + faster + stride + ")");
    }
    return method.addCode("return $L;\n", sum).build();
  }

  private static FieldSpec number(SlotRefs refs, String suffix, int value, String doc) {
    return constant(TypeName.INT, refs.constantName(suffix), Integer.toString(value), doc);
  }

  private static FieldSpec constant(TypeName type, String name, String value, String doc) {
    return FieldSpec.builder(type, name, Modifier.PUBLIC, Modifier.STATIC, Modifier.FINAL)
        .addJavadoc("$L\n", doc)
        .initializer("$L", value)
        .build();
  }
}
