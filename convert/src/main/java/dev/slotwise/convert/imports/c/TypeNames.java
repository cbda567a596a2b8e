package dev.slotwise.convert.imports.c;

import dev.slotwise.convert.imports.Name;
import dev.slotwise.convert.imports.Names;
import dev.slotwise.schema.QualifiedName;
import java.util.HashMap;
import java.util.Map;

/** The Java names of structs, unions and enums. The first to ask for a name gets it. */
final class TypeNames {
  private final String packageName;
  private final Names names = new Names();
  private final Map<Tag, Name> given = new HashMap<>();

  TypeNames(String packageName) {
    this.packageName = packageName;
  }

  /** Names a type. One without a name in C takes {@code fallback}. */
  Name of(Tag tag, String fallback) {
    return given.computeIfAbsent(
        tag, unnamed -> tag.name().isEmpty() ? madeUp(fallback) : of(tag.name()));
  }

  Name madeUp(String words) {
    return new Name(names.topLevelType(words).java(), words, false);
  }

  QualifiedName qualified(Name name) {
    return QualifiedName.of(packageName, name.java());
  }

  private Name of(String original) {
    Name name = names.topLevelType(original.replaceFirst("(?<=[^_])_t$", ""));
    return new Name(name.java(), original, name.isRenamed());
  }
}
