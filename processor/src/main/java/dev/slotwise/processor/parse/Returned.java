package dev.slotwise.processor.parse;

import dev.slotwise.schema.Wrapper;
import java.util.Map;
import javax.lang.model.element.ElementKind;
import javax.lang.model.type.DeclaredType;
import javax.lang.model.type.TypeKind;
import javax.lang.model.type.TypeMirror;
import javax.lang.model.type.WildcardType;

/** A method's return type, taken out of any {@code Optional} and unboxed. */
record Returned(TypeMirror type, TypeKind kind, Wrapper wrapper, boolean hasWildcard) {
  private static final Map<String, TypeKind> PRIMITIVE_OPTIONALS =
      Map.of(
          "java.util.OptionalInt",
          TypeKind.INT,
          "java.util.OptionalLong",
          TypeKind.LONG,
          "java.util.OptionalDouble",
          TypeKind.DOUBLE);
  private static final Map<String, TypeKind> BOXES =
      Map.of(
          "java.lang.Byte",
          TypeKind.BYTE,
          "java.lang.Short",
          TypeKind.SHORT,
          "java.lang.Integer",
          TypeKind.INT,
          "java.lang.Long",
          TypeKind.LONG,
          "java.lang.Float",
          TypeKind.FLOAT,
          "java.lang.Double",
          TypeKind.DOUBLE,
          "java.lang.Boolean",
          TypeKind.BOOLEAN);

  /** Leaves an {@code Optional} of an enum whole, since that is a kind of value of its own. */
  static Returned of(TypeMirror returned) {
    String name = TypeNames.erased(returned);
    TypeKind primitive = PRIMITIVE_OPTIONALS.get(name);
    if (primitive != null) {
      return new Returned(returned, primitive, Wrapper.PRIMITIVE_OPTIONAL, false);
    }
    if (name.equals("java.util.Optional")) {
      for (TypeMirror argument : ((DeclaredType) returned).getTypeArguments()) {
        boolean hasWildcard = argument.getKind() == TypeKind.WILDCARD;
        TypeMirror held = hasWildcard ? ((WildcardType) argument).getExtendsBound() : argument;
        if (held != null
            && !TypeNames.erased(held).equals(name)
            && TypeNames.declaration(held)
                .filter(type -> type.getKind() == ElementKind.ENUM)
                .isEmpty()) {
          return new Returned(
              held,
              BOXES.getOrDefault(TypeNames.erased(held), held.getKind()),
              Wrapper.OPTIONAL,
              hasWildcard);
        }
      }
    }
    return new Returned(returned, returned.getKind(), Wrapper.NONE, false);
  }
}
