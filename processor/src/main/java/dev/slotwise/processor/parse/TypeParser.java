package dev.slotwise.processor.parse;

import dev.slotwise.schema.Enumeration;
import dev.slotwise.schema.Kind;
import dev.slotwise.schema.Layout;
import dev.slotwise.schema.Primitive;
import dev.slotwise.schema.QualifiedName;
import dev.slotwise.schema.ValueType;
import dev.slotwise.schema.ValueType.BooleanType;
import dev.slotwise.schema.ValueType.BufferType;
import dev.slotwise.schema.ValueType.BytesType;
import dev.slotwise.schema.ValueType.DosTimeType;
import dev.slotwise.schema.ValueType.EnumType;
import dev.slotwise.schema.ValueType.FlagsType;
import dev.slotwise.schema.ValueType.FloatType;
import dev.slotwise.schema.ValueType.IntegerType;
import dev.slotwise.schema.ValueType.LinkedType;
import dev.slotwise.schema.ValueType.NestedType;
import dev.slotwise.schema.ValueType.RecordType;
import dev.slotwise.schema.ValueType.UuidType;
import dev.slotwise.schema.Wrapper;
import dev.slotwise.schema.rules.Annotation;
import dev.slotwise.schema.rules.ErrorCode;
import dev.slotwise.schema.rules.Site;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.Supplier;
import javax.lang.model.element.Element;
import javax.lang.model.element.ElementKind;
import javax.lang.model.element.ExecutableElement;
import javax.lang.model.element.RecordComponentElement;
import javax.lang.model.element.TypeElement;
import javax.lang.model.type.ArrayType;
import javax.lang.model.type.DeclaredType;
import javax.lang.model.type.TypeKind;
import javax.lang.model.type.TypeMirror;
import javax.lang.model.util.ElementFilter;

/** Turns the return types of one layout's slots into kinds of value. */
final class TypeParser {
  private static final String STORABLE =
      "Return byte, short, int, long, float, double, boolean, an enum or an Optional of one, a Set of one, String, byte[], Instant, LocalDateTime, UUID, a record of one of those, or a @Layout.";
  private static final String FOR_PART =
      "Return a @Layout, a ByteBuffer, a value that a slot can hold, or a List of those, as in List<Integer> or List<? extends Name>.";
  private static final String FOR_CHAR =
      "Return @Unsigned int for a number, or String with @Text for a letter.";
  private static final String FOR_ARRAY =
      "For an array, return one element, take an int index, and add @Count";

  private static final String FOR_LIST =
      "Return a List of values or layouts, which is empty when it is absent. For a list of lists, hold a layout of size 0.";
  private static final String ONLY_OPTIONAL =
      "Return the value itself. Only an enum, or a slot with @When, @Encoded or @Time, can be empty.";
  private static final List<Annotation> MAY_BE_EMPTY =
      List.of(Annotation.WHEN, Annotation.ENCODED, Annotation.TIME);

  /** A slot's method: {@code typed} gives its type, and {@code annotated} its annotations. */
  private record Use(Member typed, Member annotated) {
    String name() {
      return typed.name();
    }

    boolean isPart() {
      return annotated.has(Annotation.PART);
    }

    String storable() {
      return isPart() ? FOR_PART : STORABLE;
    }

    boolean isList() {
      return isPart() && Returned.isList(typed.type().getReturnType());
    }
  }

  private final Findings findings;
  private final QualifiedName layout;
  private final Map<QualifiedName, Layout> parsed;
  private final EnumParser enums;
  private final Map<QualifiedName, NestedType> nestedTypes = new HashMap<>();

  TypeParser(
      Findings findings, KnownDocs docs, QualifiedName layout, Map<QualifiedName, Layout> parsed) {
    this.findings = findings;
    this.layout = layout;
    this.parsed = parsed;
    this.enums = new EnumParser(findings, docs);
  }

  /** Returns the kind of value, or empty after reporting why there is none. */
  Optional<ValueType> parse(Member typed, Member annotated) {
    Use use = new Use(typed, annotated);
    Returned returned =
        use.isPart()
            ? Returned.ofPart(typed.type().getReturnType())
            : Returned.of(typed.type().getReturnType());
    TypeMirror mirror = returned.type();
    Optional<TypeElement> declaration = TypeNames.declaration(mirror);
    if (returned.kind() == TypeKind.ERROR) {
      throw new UnresolvedException(typed.element(), TypeNames.erased(mirror));
    }
    Optional<ValueType> type;
    // A list that is absent is empty, so a condition gives its elements no reason to be.
    if (returned.wrapper() != Wrapper.NONE
        && MAY_BE_EMPTY.stream()
            .filter(reason -> reason != Annotation.WHEN || !use.isList())
            .noneMatch(annotated::has)) {
      type =
          refuse(
              use,
              ErrorCode.TYPE,
              use.name() + " holds an Optional, but is never empty.",
              use.isList()
                  ? "Return a List of the values themselves. A list that is absent is empty."
                  : annotated.has(Annotation.GIVEN)
                      ? "Return the layout itself: a given is always there."
                      : use.isPart()
                          ? "Say with @When whether it is there, or return the value itself."
                          : ONLY_OPTIONAL);
    } else if (declaration.isPresent()
        && AnnotationUse.isOn(declaration.get(), Annotation.LAYOUT)) {
      String around = use.isList() ? "List" : "Optional";
      type =
          (returned.wrapper() != Wrapper.NONE || use.isList()) && !returned.hasWildcard()
              ? refuse(
                  use,
                  ErrorCode.TYPE,
                  "%s holds %s of a layout, which its writer could not narrow."
                      .formatted(use.name(), use.isList() ? "a List" : "an Optional"),
                  "Return " + around + "<? extends " + declaration.get().getSimpleName() + ">.")
              : ifVisible(
                  use, declaration.get(), () -> nested(use, TypeNames.of(declaration.get())));
    } else if (use.isPart() && TypeNames.erased(mirror).equals("java.nio.ByteBuffer")) {
      type = Optional.of(new BufferType());
    } else if (declaration.isPresent() && declaration.get().getKind() == ElementKind.RECORD) {
      type = ifValueType(use, declaration.get(), () -> valueRecord(use, declaration.get()));
    } else {
      type = plain(use, mirror, returned.kind(), typed.element());
    }
    return type.filter(
        found ->
            suits(use, Annotation.TEXT, found.kind() == Kind.TEXT, "String")
                && suits(use, Annotation.SCALE, found.kind() == Kind.SCALED, "double")
                && suits(use, Annotation.TIME, found.kind() == Kind.TIME, "Instant"));
  }

  /** Reports an annotation that needs another return type, and returns whether all is well. */
  private boolean suits(Use use, Annotation annotation, boolean isUsed, String wanted) {
    if (use.annotated.has(annotation) && !isUsed) {
      findings.report(
          ErrorCode.MISPLACED,
          Site.of(use.annotated.position(), annotation),
          "%s has %s, but returns %s."
              .formatted(
                  use.name(), annotation, TypeNames.erased(use.typed.type().getReturnType())),
          "Return " + wanted + ", or remove " + annotation + ".");
      return false;
    }
    return true;
  }

  private Optional<ValueType> plain(Use use, TypeMirror mirror, TypeKind kind, Element declarer) {
    Optional<AnnotationUse> scale =
        use.annotated.find(Annotation.SCALE).filter(found -> kind == TypeKind.DOUBLE);
    return switch (kind) {
      case BYTE, SHORT, INT, LONG -> Optional.of(new IntegerType(Primitive.valueOf(kind.name())));
      case FLOAT, DOUBLE ->
          scale.isPresent()
              ? new MeaningParser(findings, use.annotated).scaled(scale.get())
              : Optional.of(new FloatType(Primitive.valueOf(kind.name())));
      case BOOLEAN -> Optional.of(new BooleanType());
      case CHAR -> unstorable(use, mirror, FOR_CHAR);
      case ARRAY ->
          ((ArrayType) mirror).getComponentType().getKind() == TypeKind.BYTE
              ? Optional.of(new BytesType())
              : unstorable(use, mirror, use.isPart() ? FOR_LIST : FOR_ARRAY + ".");
      case DECLARED -> declared(use, (DeclaredType) mirror, declarer);
      case ERROR -> throw new UnresolvedException(declarer, TypeNames.erased(mirror));
      case WILDCARD -> unknownElements(use);
      default -> unstorable(use, mirror, use.storable());
    };
  }

  private Optional<ValueType> declared(Use use, DeclaredType mirror, Element declarer) {
    TypeElement type = TypeNames.declaration(mirror).orElseThrow();
    if (type.getKind() == ElementKind.ENUM) {
      return ifValueType(use, type, () -> Optional.of(new EnumType(enums.parse(type), false)));
    }
    boolean mayBeLayout =
        type.getKind() == ElementKind.INTERFACE
            && !AnnotationUse.isOn(type, Annotation.LAYOUT)
            && !type.getQualifiedName().toString().startsWith("java.");
    String markIt = "Mark " + type.getSimpleName() + " with @Layout, if it is one. Otherwise: ";
    return switch (type.getQualifiedName().toString()) {
      case "java.lang.String" -> new MeaningParser(findings, use.annotated).text();
      case "java.time.Instant" -> new MeaningParser(findings, use.annotated).time();
      case "java.time.LocalDateTime" -> Optional.of(new DosTimeType());
      case "java.util.UUID" -> Optional.of(new UuidType());
      case "java.util.Set" -> ofEnum(use, mirror, declarer, FlagsType::new);
      case "java.util.Optional" ->
          ofEnum(use, mirror, declarer, constants -> new EnumType(constants, true));
      case "java.util.List" ->
          use.isPart() && mirror.getTypeArguments().isEmpty()
              ? unknownElements(use)
              : unstorable(
                  use, mirror, use.isPart() ? FOR_LIST : FOR_ARRAY + "; the list is generated.");
      case "java.nio.ByteBuffer" ->
          unstorable(
              use,
              mirror,
              use.isPart()
                  ? "Return the ByteBuffer itself, or a record of a byte[]."
                  : "Return byte[]. Only a @Part gives a live ByteBuffer.");
      default -> unstorable(use, mirror, (mayBeLayout ? markIt : "") + use.storable());
    };
  }

  /** Reads an {@code Optional} or a {@code Set}, whose type argument must be an enum. */
  private Optional<ValueType> ofEnum(
      Use use, DeclaredType mirror, Element declarer, Function<Enumeration, ValueType> kind) {
    for (TypeMirror argument : mirror.getTypeArguments()) {
      if (argument.getKind() == TypeKind.ERROR) {
        throw new UnresolvedException(declarer, TypeNames.erased(argument));
      }
      Optional<TypeElement> type =
          TypeNames.declaration(argument).filter(found -> found.getKind() == ElementKind.ENUM);
      if (type.isPresent()) {
        return ifValueType(use, type.get(), () -> Optional.of(kind.apply(enums.parse(type.get()))));
      }
    }
    String fault =
        "%s holds a %s of something other than an enum."
            .formatted(use.name(), TypeNames.erased(mirror));
    return refuse(use, ErrorCode.TYPE, fault, "Give it an enum whose constants have a @Code.");
  }

  private Optional<ValueType> valueRecord(Use use, TypeElement type) {
    List<? extends RecordComponentElement> components = type.getRecordComponents();
    String holds = use.name() + " holds the record " + type.getSimpleName();
    if (components.size() != 1) {
      String fault = holds + ", which has " + components.size() + " components.";
      String remedy = "A value record has one. For several values, nest a @Layout.";
      return refuse(use, ErrorCode.TYPE, fault, remedy);
    }
    if (!type.getTypeParameters().isEmpty()) {
      String fault = holds + ", which has type parameters.";
      return refuse(use, ErrorCode.TYPE, fault, "Give its component a fixed type.");
    }
    ExecutableElement accessor = components.get(0).getAccessor();
    findings.mention(accessor);
    ElementFilter.constructorsIn(type.getEnclosedElements()).forEach(findings::mention);
    return plain(use, accessor.getReturnType(), accessor.getReturnType().getKind(), type)
        .map(
            stored ->
                new RecordType(TypeNames.of(type), accessor.getSimpleName().toString(), stored));
  }

  private Optional<ValueType> nested(Use use, QualifiedName name) {
    if (!use.annotated.has(Annotation.SLOT)) {
      findings.dependOn(name);
      return Optional.of(new LinkedType(name, parsed));
    }
    Layout nested = parsed.get(name);
    if (nested == null) {
      String through = name.equals(layout) ? "" : ", through " + name.localName();
      return refuse(
          use,
          ErrorCode.CYCLE,
          "%s makes %s hold itself%s.".formatted(use.name(), layout.localName(), through),
          "Hold it in a @Part, which lies outside the head.");
    }
    findings.dependOn(name);
    return Optional.of(nestedTypes.computeIfAbsent(name, key -> NestedType.of(nested)));
  }

  private Optional<ValueType> ifValueType(
      Use use, TypeElement type, Supplier<Optional<ValueType>> parser) {
    Optional<Annotation> stray = ValueAnnotations.firstOn(type);
    if (stray.isEmpty()) {
      return ifVisible(use, type, parser);
    }
    String local = TypeNames.of(type).localName();
    return refuse(
        use,
        ErrorCode.MISPLACED,
        use.name() + " holds " + local + ", in which " + stray.get() + " means nothing.",
        "Move " + stray.get() + " from " + local + " to the method " + use.name() + ".");
  }

  private Optional<ValueType> ifVisible(
      Use use, TypeElement type, Supplier<Optional<ValueType>> parser) {
    if (!Scopes.isVisible(type, layout.packageName())) {
      return refuse(
          use,
          ErrorCode.VISIBILITY,
          "%s holds %s, which the bindings of %s cannot see."
              .formatted(use.name(), TypeNames.of(type), layout),
          "Make it public, and the types that it is declared in.");
    }
    findings.mention(type);
    return parser.get();
  }

  private Optional<ValueType> unknownElements(Use use) {
    return refuse(
        use,
        ErrorCode.TYPE,
        use.name() + " holds a List, but does not say of what.",
        "Name its elements, as in List<Integer>, or List<? extends Name> for a layout.");
  }

  private Optional<ValueType> unstorable(Use use, TypeMirror mirror, String remedy) {
    String holds = use.name() + " holds " + TypeNames.erased(mirror);
    return refuse(use, ErrorCode.TYPE, holds + ", which cannot be stored there.", remedy);
  }

  private Optional<ValueType> refuse(Use use, ErrorCode code, String fault, String remedy) {
    findings.report(
        code,
        Site.of(use.typed.position(), use.isPart() ? Annotation.PART : Annotation.SLOT),
        fault,
        remedy);
    return Optional.empty();
  }
}
