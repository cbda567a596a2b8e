package dev.slotwise.processor.check;

import dev.slotwise.schema.Checksum;
import dev.slotwise.schema.Enumeration;
import dev.slotwise.schema.Layout;
import dev.slotwise.schema.Limits;
import dev.slotwise.schema.QualifiedName;
import dev.slotwise.schema.Slot;
import dev.slotwise.schema.Traits;
import dev.slotwise.schema.rules.ErrorCode;
import dev.slotwise.schema.rules.Problem;
import dev.slotwise.schema.rules.Site;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * Refuses a layout whose bindings might not fit in a class file, where javac would otherwise fail
 * in generated code. Only layouts with thousands of arrays, or hundreds of types, come near.
 */
final class ClassFileBudget {
  /** A class file has 65,535 constants; the rest are left for what every binding holds. */
  private static final int CONSTANTS_FOR_SLOTS = 62_000;

  private static final int CONSTANTS_PER_SLOT = 8;
  private static final int CONSTANTS_PER_ARRAY = 7;
  private static final int CONSTANTS_PER_ENUM_SLOT = 5;
  private static final int CONSTANTS_PER_TYPE = 40;
  private static final int CONSTANTS_PER_CODE = 7;

  /** A meaning adds messages, bounds, and accessors for the raw form. */
  private static final int CONSTANTS_PER_MEANING = 24;

  /** An expression adds at most a helper or a literal for each path or number in it. */
  private static final int CONSTANTS_PER_WORD = 8;

  /** A part adds the methods that place it and, for a list, the classes that walk it. */
  private static final int CONSTANTS_PER_PART = 120;

  /** Each step of a path through parts may call several methods of another layout. */
  private static final int CONSTANTS_PER_STEP = 12;

  private static final Pattern WORD = Pattern.compile("[\\p{javaJavaIdentifierPart}.\\[\\]]+");

  /** Magic is checked, and filled in, by one method of at most 64 KiB. */
  private static final int SLOTS_WITH_MAGIC = 1_024;

  /** So are checksums, and the slots that hold some. */
  private static final int SLOTS_WITH_CHECKSUM = 1_024;

  private ClassFileBudget() {}

  static List<Problem> check(Layout layout) {
    String fault =
        "The bindings of "
            + layout.name().localName()
            + " would not fit in a class file: it has too many arrays, enums, types or expressions.";
    return isExceededBy(layout)
        ? List.of(
            new Problem(ErrorCode.LIMIT, Site.of(layout), fault, "Move some into nested layouts."))
        : List.of();
  }

  private static boolean isExceededBy(Layout layout) {
    Set<QualifiedName> types = new HashSet<>();
    long constants = 0;
    Set<String> words = new HashSet<>();
    for (Slot slot : layout.members()) {
      constants += CONSTANTS_PER_SLOT + (slot.isArray() ? CONSTANTS_PER_ARRAY : 0);
      constants += slot.isPart() ? CONSTANTS_PER_PART : 0;
      slot.linked().ifPresent(linked -> types.add(linked.name()));
      slot.nested().ifPresent(nested -> types.add(nested.layout().name()));
      slot.valueRecord().ifPresent(wrapper -> types.add(wrapper.name()));
      if (!slot.traits().equals(Traits.NONE)
          || slot.holdsChecksum()
          || (slot.storedName().isPresent() && slot.enumType().isEmpty())) {
        constants += CONSTANTS_PER_MEANING;
      }
      expressionsOf(slot)
          .flatMap(text -> WORD.matcher(text).results())
          .forEach(word -> words.add(word.group()));
      if (slot.constants().isPresent()) {
        Enumeration enumeration = slot.enumeration();
        constants += CONSTANTS_PER_ENUM_SLOT;
        if (types.add(enumeration.name())) {
          constants += CONSTANTS_PER_CODE * Math.min(enumeration.rangeCount(), Limits.CODES);
        }
      }
    }
    constants += (long) CONSTANTS_PER_WORD * words.size();
    if (layout.hasParts()) {
      constants +=
          CONSTANTS_PER_STEP
              * words.stream().flatMapToInt(String::chars).filter(c -> c == '.').count();
    }
    return constants + (long) CONSTANTS_PER_TYPE * types.size() > CONSTANTS_FOR_SLOTS
        || layout.slots().stream().filter(Slot::holdsMagic).count() > SLOTS_WITH_MAGIC
        || layout.slots().stream().filter(ClassFileBudget::mayBeSealed).count()
            > SLOTS_WITH_CHECKSUM;
  }

  private static boolean mayBeSealed(Slot slot) {
    return slot.holdsChecksum()
        || slot.nested()
            .filter(nested -> nested.hasParts() && nested.layout().reachesChecksum())
            .isPresent();
  }

  private static Stream<String> expressionsOf(Slot slot) {
    Traits traits = slot.traits();
    return Stream.concat(
        traits.part().stream().flatMap(part -> part.expressions().stream()),
        Stream.of(
                traits.when(),
                traits.derived(),
                traits.checksum().map(Checksum::expression),
                traits.checksum().flatMap(Checksum::when))
            .flatMap(Optional::stream));
  }
}
