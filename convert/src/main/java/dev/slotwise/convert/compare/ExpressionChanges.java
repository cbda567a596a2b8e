package dev.slotwise.convert.compare;

import dev.slotwise.schema.ByteLists;
import dev.slotwise.schema.Checksum;
import dev.slotwise.schema.Kind;
import dev.slotwise.schema.Layout;
import dev.slotwise.schema.Part;
import dev.slotwise.schema.Slot;
import dev.slotwise.schema.expr.Argument;
import dev.slotwise.schema.expr.Expressions;
import dev.slotwise.schema.expr.PartTerms;
import dev.slotwise.schema.expr.Term;
import dev.slotwise.schema.text.Escapes;
import java.util.ArrayList;
import java.util.HexFormat;
import java.util.List;
import java.util.Optional;
import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * What has changed in the expressions of a member, those that place a part among them. Any change
 * is breaking: the same bytes may give another answer.
 */
record ExpressionChanges(String subject, Layout oldOwner, Slot old, Layout owner, Slot now) {
  /** An expression as it was written, and in a form in which respelling it changes nothing. */
  record Written(Optional<String> text, Optional<String> canonical) {
    static Written of(Optional<String> text, Optional<Term> term) {
      return new Written(text, term.map(Canonical::of));
    }

    /** If the text is the same and its meaning is not, the change is reported where it was made. */
    boolean isLike(Written other) {
      return text.equals(other.text) || canonical.equals(other.canonical);
    }

    Optional<Difference> changedTo(Written other, String subject, String what) {
      return isLike(other)
          ? Optional.empty()
          : Optional.of(
              new Difference(
                  true, subject, "its " + what + " was " + shown() + ", and is " + other.shown()));
    }

    private String shown() {
      return text.map(Escapes::quoted).orElse("none");
    }
  }

  /** Returns where a part lies, in words. */
  static String placeOf(Part part) {
    return part.isInTail()
        ? "after " + part.after().orElse("the head")
        : Stream.of(
                part.at().map(at -> "at " + Escapes.quoted(at)),
                part.in().map(in -> "in " + Escapes.quoted(in)))
            .flatMap(Optional::stream)
            .collect(Collectors.joining(" "));
  }

  List<Difference> all() {
    List<Optional<Difference>> found = new ArrayList<>();
    found.add(change("expression", slot -> slot.traits().derived(), Expressions::derivation));
    found.add(change("condition", slot -> slot.traits().when(), Expressions::condition));
    found.add(
        change(
            "checksum",
            slot -> slot.traits().checksum().map(Checksum::expression),
            Expressions::checksum));
    found.add(
        change(
            "checksum's condition",
            slot -> slot.traits().checksum().flatMap(Checksum::when),
            Expressions::checksumCondition));
    if (now.isPart()) {
      found.add(move());
      found.add(ofPart("size", Part::size, PartTerms::size));
      found.add(ofPart("count", Part::count, PartTerms::count));
      found.add(ofPart("until", Part::until, PartTerms::until));
      found.add(ofPart("each", Part::each, PartTerms::each));
      found.add(change("before", ExpressionChanges::before));
      found.add(file());
      found.addAll(arguments());
    }
    return found.stream().flatMap(Optional::stream).toList();
  }

  private Optional<Difference> move() {
    boolean stays =
        old.part().after().equals(now.part().after())
            && old.part().isInTail() == now.part().isInTail()
            && change("at", ExpressionChanges::at).isEmpty()
            && change(
                    "in",
                    (layout, slot) ->
                        new Written(
                            slot.part().in(), new PartTerms(layout, slot).in().map(Canonical::of)))
                .isEmpty();
    return breakingUnless(
        stays, "moved: it was " + placeOf(old.part()) + ", and is " + placeOf(now.part()));
  }

  private Optional<Difference> file() {
    return breakingUnless(
        old.part().isFile() == now.part().isFile(),
        "is "
            + (now.part().isFile() ? "now" : "no longer")
            + " a file of its own, so what it holds counts at from elsewhere");
  }

  /** A given that only one version has is reported on the layout that declares it. */
  private List<Optional<Difference>> arguments() {
    if (old.kind() != Kind.LAYOUT || now.kind() != Kind.LAYOUT) {
      return List.of();
    }
    return now.layout().givens().stream()
        .map(Slot::name)
        .filter(name -> givenOf(old, name).isPresent())
        .map(
            name ->
                change(
                    "with",
                    (layout, slot) ->
                        argument(new PartTerms(layout, slot), givenOf(slot, name).orElseThrow())))
        .toList();
  }

  private static Optional<Slot> givenOf(Slot part, String name) {
    return part.layout().givens().stream().filter(given -> given.name().equals(name)).findFirst();
  }

  private static Written argument(PartTerms terms, Slot given) {
    Argument argument = terms.argumentFor(given);
    String canonical =
        argument instanceof Argument.OfView view
            ? Canonical.of(view.path())
            : Canonical.of(((Argument.OfValue) argument).value());
    return new Written(terms.entryFor(given), Optional.of(canonical));
  }

  private static Written at(Layout layout, Slot slot) {
    return Written.of(
        slot.part().at(),
        new PartTerms(layout, slot).at().or(() -> Optional.of(new Term.Literal(0, false))));
  }

  private static Written before(Layout layout, Slot slot) {
    Optional<String> bytes =
        Optional.of(HexFormat.ofDelimiter(" ").formatHex(ByteLists.toArray(slot.part().before())))
            .filter(hex -> !hex.isEmpty());
    return new Written(bytes, bytes);
  }

  private Optional<Difference> ofPart(
      String what,
      Function<Part, Optional<String>> text,
      Function<PartTerms, Optional<Term>> term) {
    return change(
        what,
        slot -> text.apply(slot.part()),
        (layout, slot) -> term.apply(new PartTerms(layout, slot)));
  }

  private Optional<Difference> change(
      String what,
      Function<Slot, Optional<String>> text,
      BiFunction<Layout, Slot, Optional<Term>> term) {
    return change(what, (layout, slot) -> Written.of(text.apply(slot), term.apply(layout, slot)));
  }

  private Optional<Difference> change(String what, BiFunction<Layout, Slot, Written> written) {
    return written.apply(oldOwner, old).changedTo(written.apply(owner, now), subject, what);
  }

  private Optional<Difference> breakingUnless(boolean isSame, String description) {
    return isSame ? Optional.empty() : Optional.of(new Difference(true, subject, description));
  }
}
