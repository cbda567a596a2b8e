package dev.slotwise.convert.imports.kaitai;

import dev.slotwise.convert.imports.kaitai.Translator.Moment;
import dev.slotwise.convert.imports.kaitai.Value.Coded;
import dev.slotwise.convert.imports.kaitai.Value.Struct;
import dev.slotwise.schema.Slot;
import dev.slotwise.schema.ValueType;
import dev.slotwise.schema.ValueType.BooleanType;
import dev.slotwise.schema.text.Phrases;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** Declares a type's parameters, root, parent and byte order as givens, and passes them on. */
final class Givens {
  private final Draft draft;
  private final Conversion conversion;
  private final Naming naming;
  private final Needs needs;

  Givens(Draft draft) {
    this.draft = draft;
    this.conversion = draft.conversion;
    this.naming = conversion.naming;
    this.needs = conversion.needs;
  }

  static String orderName(Conversion conversion, KsyType type) {
    return conversion.naming.helper(type, "big_endian");
  }

  static Obstacle unpassable(Field param) {
    return param.obstacle("is a parameter that is no integer, boolean, enum or type of the spec");
  }

  void declareImplied() {
    KsyType type = draft.type;
    if (draft.has(Needs.OfType.ROOT)) {
      draft.addHelper(Slot.given(naming.helper(type, "root"), conversion.linkTo(type.spec())));
    }
    if (draft.has(Needs.OfType.PARENT)) {
      KsyType parent = conversion.uses.parentOf(type).orElseThrow();
      draft.addHelper(Slot.given(naming.helper(type, "parent"), conversion.linkTo(parent)));
    }
    if (isGivenOrder(type)) {
      draft.addHelper(Slot.given(orderName(conversion, type), new BooleanType()));
    }
  }

  void declare(Field param) {
    Data data = param.data();
    if (!data.isInteger() && !(data instanceof Data.User)) {
      throw unpassable(param);
    }
    ValueType type =
        data instanceof Data.User user
            ? conversion.linkTo(draft.type.type(user.path(), param.line))
            : new Elements(draft, param, data).type();
    draft.add(param, Slot.given(naming.of(param), type).doc(Elements.docOf(conversion, param, "")));
  }

  /** Returns the names of all the givens of a type. */
  List<String> namesIn(KsyType type) {
    List<String> names = new ArrayList<>();
    if (needs.has(type, Needs.OfType.ROOT)) {
      names.add(naming.helper(type, "root"));
    }
    if (needs.has(type, Needs.OfType.PARENT)) {
      names.add(naming.helper(type, "parent"));
    }
    if (isGivenOrder(type)) {
      names.add(orderName(conversion, type));
    }
    type.params.stream()
        .filter(param -> needs.omissionOf(param).isEmpty())
        .forEach(param -> names.add(naming.of(param)));
    return names;
  }

  /** Returns the {@code with} of a field, without the entries that go without saying. */
  List<String> entriesFor(Field field, Data.User user, KsyType held, Moment moment) {
    if (user.arguments().size() != held.params.size()) {
      throw field.obstacle(
          "passes "
              + Phrases.counted(user.arguments().size(), "argument")
              + " to "
              + held.id
              + ", which takes "
              + held.params.size());
    }
    boolean needsHolders =
        needs.has(held, Needs.OfType.ROOT) || needs.has(held, Needs.OfType.PARENT);
    if ((needsHolders && !held.spec().equals(draft.type.spec()))
        || (isGivenOrder(held) && !draft.type.hasOrderFromFile())) {
      throw field.obstacle(
          "holds " + held.id + " where its root, its parent or its byte order is not known");
    }
    List<Optional<String>> entries = new ArrayList<>();
    if (needs.has(held, Needs.OfType.ROOT)) {
      Struct root = new Paths(conversion, field.line).root(Struct.itself(draft.type));
      entries.add(view(naming.helper(held, "root"), root));
    }
    if (needs.has(held, Needs.OfType.PARENT)) {
      Struct self = new Translator(conversion, draft.type, field.line, Moment.ANY).self();
      entries.add(view(naming.helper(held, "parent"), self));
    }
    if (isGivenOrder(held)) {
      entries.add(entry(orderName(conversion, held), orderName(conversion, draft.type)));
    }
    for (int i = 0; i < held.params.size(); i++) {
      if (needs.omissionOf(held.params.get(i)).isEmpty()) {
        entries.add(argument(held.params.get(i), user.arguments().get(i), moment));
      }
    }
    return entries.stream().flatMap(Optional::stream).toList();
  }

  private Optional<String> argument(Field param, Formula argument, Moment moment) {
    Data data = param.data();
    if (!data.isInteger() && !(data instanceof Data.User)) {
      needs.leaveOut(param, unpassable(param));
      return Optional.empty();
    }
    String name = naming.of(param);
    Operators operators = new Operators(conversion, argument.line());
    Value value = draft.translator(argument, moment).value(argument.expr());
    if (data instanceof Data.User user) {
      KsyType wanted = param.owner.type(user.path(), argument.line());
      if (value instanceof Struct struct && struct.type().equals(wanted)) {
        return view(name, struct);
      }
      throw operators.mismatch(value, "a " + wanted.id);
    }
    if (value instanceof Coded coded && param.enumeration().equals(Optional.of(coded.type()))) {
      if (coded.typed().isPresent() && conversion.hasOurEnum(param, data)) {
        return entry(name, coded.typed().get());
      }
      value = operators.codeOf(coded);
    }
    if (param.enumeration().isPresent()) {
      needs.add(param, Needs.OfField.CODE);
    }
    return entry(
        name,
        (param.isFlag(data) ? operators.truth(value) : operators.number(value).code()).text());
  }

  /** A given of the holder's own type takes the holder, unless it is told otherwise. */
  private Optional<String> view(String name, Struct value) {
    String path = value.path().get();
    if (path.isEmpty()) {
      return Optional.empty();
    }
    return value.type().equals(draft.type) ? Optional.of(name + " = " + path) : entry(name, path);
  }

  private static Optional<String> entry(String name, String value) {
    return name.equals(value) ? Optional.empty() : Optional.of(name + " = " + value);
  }

  private boolean isGivenOrder(KsyType type) {
    return needs.has(type, Needs.OfType.ORDER) && type.orderSwitch.isEmpty();
  }
}
