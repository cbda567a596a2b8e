package dev.slotwise.processor.emit;

import com.palantir.javapoet.MethodSpec;
import com.palantir.javapoet.TypeName;
import dev.slotwise.schema.Primitive;
import java.util.function.Consumer;
import javax.lang.model.element.Modifier;

/** Helpers for bit fields, in {@code int} or {@code long}. The JIT folds their constant masks. */
record BitHelpers(ClassScope scope, Primitive carrier) {
  String unsignedBits() {
    return helper(
        "bitsOf",
        method ->
            method.addStatement(
                "return (stored & mask) >>> $T.numberOfTrailingZeros(mask)", box()));
  }

  String signedBits() {
    return helper(
        "signedBitsOf",
        method ->
            method.addCode(
                """
        int above = $1T.numberOfLeadingZeros(mask);
        return (stored << above) >> (above + $1T.numberOfTrailingZeros(mask));
        """,
                box()));
  }

  String withBits() {
    return helper(
        "withBits",
        method ->
            method
                .addParameter(JdkTypes.of(carrier), "bits")
                .addStatement(
                    "return (stored & ~mask) | ((bits << $T.numberOfTrailingZeros(mask)) & mask)",
                    box()));
  }

  private String helper(String name, Consumer<MethodSpec.Builder> body) {
    TypeName type = JdkTypes.of(carrier);
    return scope.helper(
        carrier == Primitive.LONG ? name + "Long" : name,
        method ->
            body.accept(
                method
                    .addModifiers(Modifier.STATIC)
                    .returns(type)
                    .addParameter(type, "stored")
                    .addParameter(type, "mask")));
  }

  private TypeName box() {
    return JdkTypes.of(carrier).box();
  }
}
