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

  /** Returns the type argument of a {@code List}, or else the return type, for a part. */
  static Returned ofPart(TypeMirror returned) {
    if (!isList(returned)) {
      return of(returned);
    }
    TypeMirror argument = ((DeclaredType) returned).getTypeArguments().get(0);
    boolean hasWildcard = argument.getKind() == TypeKind.WILDCARD;
    TypeMirror bound = hasWildcard ? ((WildcardType) argument).getExtendsBound() : null;
    Returned element = of(bound == null ? argument : bound);
    return new Returned(
        element.type,
        BOXES.getOrDefault(TypeNames.erased(element.type), element.kind),
        element.wrapper,
        hasWildcard);
  }

  /** Returns the type argument of an {@code Optional}, and any other type as it is. */
  static TypeMirror argumentOfOptional(TypeMirror type) {
    return type.getKind() == TypeKind.DECLARED
            && TypeNames.erased(type).equals("java.util.Optional")
        ? ((DeclaredType) type)
            .getTypeArguments().stream()
                .<TypeMirror>map(argument -> argument)
                .findFirst()
                .orElse(type)
        : type;
  }

  /** Returns whether a type is a {@code List} with its type argument. */
  static boolean isList(TypeMirror type) {
    return type.getKind() == TypeKind.DECLARED
        && TypeNames.erased(type).equals("java.util.List")
        && !((DeclaredType) type).getTypeArguments().isEmpty();
  }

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
