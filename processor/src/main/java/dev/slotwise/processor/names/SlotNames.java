package dev.slotwise.processor.names;

import dev.slotwise.schema.Slot;
import dev.slotwise.schema.text.Phrases;

/** The names of what is generated for a slot. */
public record SlotNames(String getter) {
  public static SlotNames of(Slot slot) {
    return new SlotNames(slot.name());
  }

  public String setter() {
    return "set" + Phrases.capitalized(getter);
  }

  /** Returns the names for an enum's stored number. */
  public SlotNames code() {
    return new SlotNames(getter + "Code");
  }

  /** Returns what the slot's constants start with. */
  public String constantStem() {
    return Phrases.upperSnakeCase(getter);
  }
}
