package dev.slotwise.processor.check;

import dev.slotwise.processor.schema.Enumeration;
import dev.slotwise.processor.schema.Layout;
import dev.slotwise.processor.schema.Limits;
import dev.slotwise.processor.schema.QualifiedName;
import dev.slotwise.processor.schema.Slot;
import dev.slotwise.processor.schema.ValueType.RecordType;
import java.util.HashSet;
import java.util.Set;

/**
 * An upper estimate of what a layout's bindings take of a class file. Only layouts of thousands of
 * arrays, or of hundreds of different types, come near; javac would fail on them in generated code.
 */
final class ClassFileBudget {
  private static final int CONSTANTS_PER_SLOT = 8;
  private static final int CONSTANTS_PER_ARRAY = 7;
  private static final int CONSTANTS_PER_ENUM_SLOT = 5;
  private static final int CONSTANTS_PER_TYPE = 40;
  private static final int CONSTANTS_PER_CODE = 7;

  /** Magic is checked, and filled in, by one method of at most 64 KiB. */
  private static final int SLOTS_WITH_MAGIC = 1_024;

  private ClassFileBudget() {}

  static boolean isExceededBy(Layout layout, int availableConstants) {
    Set<QualifiedName> types = new HashSet<>();
    long constants = 0;
    for (Slot slot : layout.slots()) {
      constants += CONSTANTS_PER_SLOT + (slot.isArray() ? CONSTANTS_PER_ARRAY : 0);
      slot.nested().ifPresent(nested -> types.add(nested.layout().name()));
      if (slot.type() instanceof RecordType valueRecord) {
        types.add(valueRecord.name());
      }
      if (slot.enumType().isPresent()) {
        Enumeration enumeration = slot.enumType().get().enumeration();
        constants += CONSTANTS_PER_ENUM_SLOT;
        if (types.add(enumeration.name())) {
          constants +=
              CONSTANTS_PER_CODE * Math.min(EnumCodes.rangeCount(enumeration), Limits.CODES);
        }
      }
    }
    return constants + (long) CONSTANTS_PER_TYPE * types.size() > availableConstants
        || layout.slots().stream().filter(Slot::holdsMagic).count() > SLOTS_WITH_MAGIC;
  }
}
