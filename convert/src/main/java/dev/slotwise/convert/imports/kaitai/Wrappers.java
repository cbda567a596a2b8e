package dev.slotwise.convert.imports.kaitai;

import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;

/** Rewrites a field that no single part can hold as one that holds a small type of its own. */
final class Wrappers {
  /** The parameter that stands for {@code _index} in a wrapper. */
  static final String INDEX = "index";

  /** The one field of a wrapper. */
  private static final String VALUE = "value";

  private static final String ITEM = "_Item";
  private static final String MAGIC = "_Magic";
  private static final Set<String> OF_THE_WHOLE =
      Set.of("id", "doc", "doc-ref", "if", "repeat", "repeat-expr", "repeat-until", "pos", "io");

  private Wrappers() {}

  static Field around(Field field) {
    if (field.contents.isPresent()
        && (field.isRepeated || field.condition.isPresent() || field.role != Field.Role.SEQ)) {
      return aroundMagic(field);
    }
    return field.isRepeated && elementsDiffer(field) ? aroundElement(field) : field;
  }

  /** Returns whether a type stands for one element of a list. */
  static boolean isWrapper(KsyType type) {
    return type.id.endsWith(ITEM);
  }

  /** Returns whether a type only stands for its one field, as an element or as magic. */
  static boolean isAdded(KsyType type) {
    return isWrapper(type) || type.id.endsWith(MAGIC);
  }

  static String listName(KsyType wrapper) {
    return wrapper.id.substring(0, wrapper.id.length() - ITEM.length());
  }

  /** Only a head has magic, so elsewhere it needs a layout. */
  static Field aroundMagic(Field field) {
    String name = field.id + MAGIC;
    if (!field.owner.types.containsKey(name)) {
      field
          .owner
          .addType(name, field.line, "")
          .add(Field.Role.SEQ, field.id, field.line, field.node.keeping("contents"::equals));
    }
    return holding(field, name);
  }

  private static Field aroundElement(Field field) {
    KsyType wrapper =
        field.owner.addType(field.id + ITEM, field.line, "One element of " + field.id + ".");
    boolean isCounted = field.formulas().anyMatch(formula -> formula.mentions("_index"));
    if (isCounted) {
      wrapper.add(
          Field.Role.PARAM, INDEX, field.line, Yaml.map(field.line, Map.of()).with("type", "u4"));
    }
    wrapper.add(
        Field.Role.SEQ, VALUE, field.line, field.node.keeping(key -> !OF_THE_WHOLE.contains(key)));
    return holding(field, wrapper.id + (isCounted ? "(_index)" : ""));
  }

  private static Field holding(Field field, String type) {
    Yaml whole = field.node.keeping(OF_THE_WHOLE::contains).with("type", type);
    return new Field(field.owner, field.role, field.id, field.line, whole);
  }

  /** A list has one type and one stride, and only its {@code with} knows the element's number. */
  private static boolean elementsDiffer(Field field) {
    boolean changesShape =
        Stream.of(field.size, field.switchOn)
            .flatMap(Optional::stream)
            .anyMatch(
                formula ->
                    formula.mentions("_index")
                        || formula.mentions(field.id)
                        || formula.readsPosition());
    boolean takesSeveralParts =
        (field.isSwitch() && (field.isSized() || field.until.isPresent()))
            || field.node.get("terminator").isPresent()
            || !field.flag("consume", true)
            || !field.flag("eos-error", true);
    return changesShape
        || takesSeveralParts
        || field.takesRest
        || field.arguments().anyMatch(Formula::readsPosition);
  }
}
