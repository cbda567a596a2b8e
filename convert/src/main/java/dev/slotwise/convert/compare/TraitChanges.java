package dev.slotwise.convert.compare;

import dev.slotwise.schema.Bounds;
import dev.slotwise.schema.Kind;
import dev.slotwise.schema.Range;
import dev.slotwise.schema.Slot;
import dev.slotwise.schema.text.Escapes;
import java.math.BigDecimal;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** What has changed about a slot beyond its place, its type and its expressions. */
record TraitChanges(String subject, Slot old, Slot now) {
  /** Compares the range, the unit and the notation, for slots that have the same type. */
  List<Difference> withinType() {
    return Stream.of(range(), unit(), hex()).flatMap(Optional::stream).toList();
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
}
