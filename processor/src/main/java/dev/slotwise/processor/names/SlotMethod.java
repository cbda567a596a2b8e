package dev.slotwise.processor.names;

import dev.slotwise.schema.Slot;
import dev.slotwise.schema.text.Phrases;
import java.util.List;
import java.util.stream.Stream;

/** The public methods that bindings have for a slot. */
public enum SlotMethod {
  GETTER,
  SETTER,
  /** All elements of an array. */
  LIST,
  /** The stored number of an enum. */
  CODE_GETTER,
  CODE_SETTER;

  public static List<SlotMethod> of(Slot slot) {
    return Stream.of(values()).filter(method -> method.existsFor(slot)).toList();
  }

  private boolean existsFor(Slot slot) {
    return switch (this) {
      case GETTER, SETTER -> true;
      case LIST -> slot.isArray();
      case CODE_GETTER, CODE_SETTER -> slot.enumType().isPresent() && slot.count() > 0;
    };
  }

  public boolean isSetter() {
    return this == SETTER || this == CODE_SETTER;
  }

  public String nameFor(Slot slot) {
    String getter = this == CODE_GETTER || this == CODE_SETTER ? slot.codeName() : slot.name();
    return isSetter() ? "set" + Phrases.capitalized(getter) : getter;
  }

  public Signature signatureFor(Slot slot) {
    String name = nameFor(slot);
    int indexes = slot.dimensions().size();
    return switch (this) {
      case GETTER, CODE_GETTER -> Signature.indexed(name, indexes);
      case LIST -> Signature.of(name);
      case SETTER -> Signature.indexed(name, indexes, valueType(slot));
      case CODE_SETTER -> Signature.indexed(name, indexes, slot.width().naturalType().keyword());
    };
  }

  private static String valueType(Slot slot) {
    String plain =
        switch (slot.kind()) {
          case INTEGER, FLOAT -> slot.primitive().keyword();
          case BOOLEAN -> "boolean";
          case ENUM -> slot.enumeration().name().toString();
          case TEXT -> "java.lang.String";
          case BYTES -> "byte[]";
          case LAYOUT -> Binding.READER.of(slot.layout().name()).toString();
        };
    return slot.valueRecord().map(type -> type.name().toString()).orElse(plain);
  }
}
