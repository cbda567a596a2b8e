package dev.slotwise.convert.compare;

import dev.slotwise.schema.Bounds;
import dev.slotwise.schema.Checksum;
import dev.slotwise.schema.Kind;
import dev.slotwise.schema.Range;
import dev.slotwise.schema.Slot;
import dev.slotwise.schema.text.Escapes;
import java.math.BigDecimal;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** What has changed about a slot beyond its place and its type. */
record TraitChanges(String subject, Slot old, Slot now) {
  private static final Pattern TEXT_OR_SPACE = Pattern.compile("('(?:\\\\.|[^'\\\\])*+')|\\s+");

  /** Returns whether two expressions, if there are any, differ in their spacing at most. */
  static boolean sameExpression(Optional<String> one, Optional<String> other) {
    return one.map(TraitChanges::unspaced).equals(other.map(TraitChanges::unspaced));
  }

  /** Any change to an expression is breaking: the same bytes may give another answer. */
  List<Difference> ofExpressions() {
    Optional<Checksum> was = old.traits().checksum();
    Optional<Checksum> is = now.traits().checksum();
    return Stream.of(
            expression("expression", old.traits().derived(), now.traits().derived()),
            expression("condition", old.traits().when(), now.traits().when()),
            expression("checksum", was.map(Checksum::expression), is.map(Checksum::expression)),
            expression(
                "checksum's condition", was.flatMap(Checksum::when), is.flatMap(Checksum::when)))
        .flatMap(Optional::stream)
        .toList();
  }

  /** Compares the range, the unit and the notation, for slots that have the same type. */
  List<Difference> withinType() {
    return Stream.of(range(), unit(), hex()).flatMap(Optional::stream).toList();
  }

  private Optional<Difference> expression(String what, Optional<String> was, Optional<String> is) {
    return sameExpression(was, is)
        ? Optional.empty()
        : change(true, "its " + what + " was " + shown(was) + ", and is " + shown(is));
  }

  private Optional<Difference> range() {
    String was = old.traits().range().map(Range::toString).orElse("any number");
    String is = now.traits().range().map(Range::toString).orElse("any number");
    if (was.equals(is)) {
      return Optional.empty();
    }
    boolean narrowed = !takesAllItTook();
    return change(
        narrowed,
        "its range was %s, and is %s%s"
            .formatted(was, is, narrowed ? ", so its setter refuses values that it took" : ""));
  }

  private boolean takesAllItTook() {
    if (now.kind() != Kind.FLOAT) {
      Bounds was = Bounds.allowed(old);
      Bounds is = Bounds.allowed(now);
      return is.contains(was.min()) && is.contains(was.max());
    }
    return now.traits()
        .range()
        .map(
            is ->
                old.traits()
                    .range()
                    .filter(was -> reaches(is, is.min(), was.min()))
                    .filter(was -> reaches(is, is.max(), was.max()))
                    .isPresent())
        .orElse(true);
  }

  private static boolean reaches(Range range, Optional<BigDecimal> end, Optional<BigDecimal> was) {
    return end.isEmpty() || was.filter(range::contains).isPresent();
  }

  private Optional<Difference> unit() {
    return now.kind() == Kind.SCALED && !old.scaled().unit().equals(now.scaled().unit())
        ? change(
            false,
            "its unit was %s, and is %s; its numbers are the same"
                .formatted(
                    Escapes.quoted(old.scaled().unit()), Escapes.quoted(now.scaled().unit())))
        : Optional.empty();
  }

  private Optional<Difference> hex() {
    return old.traits().hex() == now.traits().hex()
        ? Optional.empty()
        : change(false, "is now shown in " + (now.traits().hex() ? "hexadecimal" : "decimal"));
  }

  private Optional<Difference> change(boolean breaking, String description) {
    return Optional.of(new Difference(breaking, subject, description));
  }

  private static String shown(Optional<String> expression) {
    return expression.map(Escapes::quoted).orElse("none");
  }

  private static String unspaced(String expression) {
    return TEXT_OR_SPACE.matcher(expression).replaceAll("$1");
  }
}
