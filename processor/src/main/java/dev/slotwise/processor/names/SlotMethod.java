package dev.slotwise.processor.names;

import dev.slotwise.schema.Kind;
import dev.slotwise.schema.Slot;
import dev.slotwise.schema.ValueType.BufferType;
import dev.slotwise.schema.ValueType.NestedType;
import dev.slotwise.schema.text.Phrases;
import java.util.List;
import java.util.UUID;
import java.util.stream.Stream;

/** The public methods that bindings have for a slot. */
public enum SlotMethod {
  /** The value, or one element. */
  GETTER,
  SETTER,
  /** All elements of an array, or of a list. */
  LIST,
  /** The code of an enum, or the raw form of another value. */
  STORED_GETTER,
  STORED_SETTER,
  /** Whether the condition of an overlay or a part holds. */
  PRESENCE,
  /** Whether a checksum is right. */
  MATCHES;

  public static List<SlotMethod> of(Slot slot) {
    return Stream.of(values()).filter(method -> method.existsFor(slot)).toList();
  }

  private boolean existsFor(Slot slot) {
    return switch (this) {
      case GETTER -> !slot.isList() || slot.kind() != Kind.LAYOUT;
      case SETTER ->
          slot.isStored() && !isBuffer(slot) && (slot.kind() != Kind.LAYOUT || canBeCopied(slot));
      case LIST -> slot.isArray() || slot.isList();
      case STORED_GETTER -> slot.storedName().isPresent() && slot.count() > 0;
      case STORED_SETTER -> slot.isStored() && STORED_GETTER.existsFor(slot);
      case PRESENCE -> slot.traits().when().isPresent();
      case MATCHES -> slot.traits().checksum().isPresent();
    };
  }

  /** Bytes that point elsewhere would mean something else in another place. */
  private static boolean canBeCopied(Slot slot) {
    return !slot.isList()
        && !slot.nested().map(NestedType::hasParts).orElseGet(() -> slot.layout().hasParts());
  }

  /** Returns whether a part gives its bytes as a live buffer, which needs no setter. */
  public static boolean isBuffer(Slot slot) {
    return slot.type().stored() instanceof BufferType;
  }

  public boolean isSetter() {
    return this == SETTER || this == STORED_SETTER;
  }

  public boolean isOfStored() {
    return this == STORED_GETTER || this == STORED_SETTER;
  }

  /**
   * Returns whether a layout may declare the method beside its slot, to use it in default methods.
   */
  public boolean isDeclarable() {
    return this == STORED_GETTER || this == PRESENCE || this == MATCHES;
  }

  public String nameFor(Slot slot) {
    return switch (this) {
      case GETTER, LIST -> slot.name();
      case SETTER -> "set" + Phrases.capitalized(slot.name());
      case STORED_GETTER -> slot.storedName().orElseThrow();
      case STORED_SETTER -> "set" + Phrases.capitalized(slot.storedName().orElseThrow());
      case PRESENCE -> "has" + Phrases.capitalized(slot.name());
      case MATCHES -> slot.name() + "Matches";
    };
  }

  public Signature signatureFor(Slot slot) {
    String name = nameFor(slot);
    int indexes = slot.isList() ? 1 : slot.dimensions().size();
    return switch (this) {
      case GETTER, STORED_GETTER -> Signature.indexed(name, indexes);
      case LIST, PRESENCE, MATCHES -> Signature.of(name);
      case SETTER -> Signature.indexed(name, indexes, valueType(slot));
      case STORED_SETTER -> Signature.indexed(name, indexes, storedType(slot));
    };
  }

  /** Returns the Java type of a slot's code, or of its raw form. */
  public static String storedType(Slot slot) {
    return valueType(slot.asStored());
  }

  private static String valueType(Slot slot) {
    String plain =
        switch (slot.kind()) {
          case INTEGER, FLOAT -> slot.primitive().keyword();
          case BOOLEAN -> "boolean";
          case ENUM -> slot.enumeration().name().toString();
          case SCALED -> "double";
          case TIME -> "java.time.Instant";
          case DOS_TIME -> "java.time.LocalDateTime";
          case FLAGS -> "java.util.Set";
          case UUID -> "java.util.UUID";
          case TEXT -> "java.lang.String";
          case BYTES -> "byte[]";
          case LAYOUT -> Binding.READER.of(slot.layout().name()).toString();
        };
    return slot.valueRecord().map(type -> type.name().toString()).orElse(plain);
  }
}
