package dev.slotwise.random.parts;

import dev.slotwise.random.FileError;
import dev.slotwise.random.Value;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.Function;

/**
 * A path in a formula, such as {@code a.b[i].c}.
 *
 * @param owner finds the layout of which the last name is a member
 * @param element finds the element, if the path ends at one; {@code first} may find none
 */
record Trail(
    String text,
    Member member,
    Function<Setting, Opened> owner,
    Optional<Function<Setting, Optional<Item>>> element) {
  static Trail to(Member member) {
    return new Trail(member.name(), member, Setting::view, Optional.empty());
  }

  static Trail it(Member list) {
    return to(list).picking("it", Setting::it);
  }

  /** Returns an earlier element of the list whose {@code with} this path is in. */
  static Trail earlier(Member list, Formula index) {
    return to(list)
        .picking(
            list.name() + "[" + index.text() + "]",
            setting -> Optional.of(Walk.elementOf(setting.earlier(), index.valueIn(setting))));
  }

  Trail then(Member next) {
    return new Trail(
        text + "." + next.name(), next, setting -> item(setting).open(), Optional.empty());
  }

  Trail indexed(Formula index) {
    return picking(
        text + "[" + index.text() + "]",
        setting -> Optional.of(Walk.elementOf(walk(setting).items(), index.valueIn(setting))));
  }

  Trail first(Formula condition) {
    return picking(
        "first(" + text + ", " + condition.text() + ")",
        setting -> {
          Walk walk = walk(setting);
          for (Item item : walk.items()) {
            member.held.ifPresent(layout -> item.open());
            if (condition.holdsIn(setting.lookingAt(item))) {
              return Optional.of(item);
            }
          }
          FileError.unless(!walk.isBroken());
          return Optional.empty();
        });
  }

  Trail first(Formula condition, Formula order) {
    return picking(
        "first(" + text + ", " + condition.text() + ", " + order.text() + ")",
        setting -> {
          Walk walk = walk(setting);
          TreeMap<Long, Item> byOrder = new TreeMap<>();
          for (Item item : walk.items()) {
            member.held.ifPresent(layout -> item.open());
            if (condition.holdsIn(setting.lookingAt(item))) {
              byOrder.putIfAbsent(order.valueIn(setting.lookingAt(item)), item);
            }
          }
          FileError.unless(!walk.isBroken());
          return byOrder.values().stream().findFirst();
        });
  }

  Item item(Setting setting) {
    return element
        .map(finder -> finder.apply(setting).orElseThrow(FileError::new))
        .orElseGet(() -> owner.apply(setting).item(member));
  }

  /** Returns the bytes that it takes. */
  Room extent(Setting setting) {
    return element.isPresent() ? item(setting).extent() : owner.apply(setting).extentOf(member);
  }

  Formula read() {
    return new Formula(text, setting -> item(setting).number());
  }

  Formula is(String literal, Value value) {
    return Formula.truth(
        "(" + text + " == " + literal + ")", setting -> item(setting).holds(value));
  }

  Formula has() {
    return Formula.truth(
        call("has"),
        setting ->
            element
                .map(finder -> finder.apply(setting).isPresent())
                .orElseGet(() -> owner.apply(setting).has(member)));
  }

  /** The count of an array is a constant, even if the way to it is broken. */
  Formula count() {
    return new Formula(
        call("count"), setting -> member.isList ? walk(setting).size() : member.slot.count());
  }

  Formula size() {
    return new Formula(call("size"), setting -> extent(setting).size());
  }

  Formula start() {
    return Formula.place(
        call("start"),
        setting ->
            element.isPresent()
                ? item(setting).room.start()
                : owner.apply(setting).startOf(member));
  }

  Formula end() {
    return Formula.place(call("end"), setting -> extent(setting).end());
  }

  private Walk walk(Setting setting) {
    return Walk.of(owner.apply(setting), member);
  }

  private Trail picking(String picked, Function<Setting, Optional<Item>> finder) {
    return new Trail(picked, member, owner, Optional.of(finder));
  }

  private String call(String function) {
    return function + "(" + text + ")";
  }
}
