package dev.slotwise.schema.rules;

import dev.slotwise.schema.Kind;
import dev.slotwise.schema.Layout;
import dev.slotwise.schema.Slot;
import dev.slotwise.schema.expr.PartTerms;
import dev.slotwise.schema.text.Phrases;
import dev.slotwise.schema.text.Suggestions;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;

/** A part passes one value to each given of the layout that it holds, and none to anything else. */
final class Givens {
  /** The start of a second entry, written into the same string as the first. */
  private static final Pattern SECOND =
      Pattern.compile(",\\s*+\\p{javaJavaIdentifierPart}++\\s*+=(?!=)");

  private Givens() {}

  static Optional<Problem> check(Layout layout, Slot slot) {
    if (slot.kind() != Kind.LAYOUT) {
      return Optional.empty();
    }
    String held = slot.layout().name().localName();
    List<String> givens = slot.layout().givens().stream().map(Slot::name).toList();
    Set<String> passed = new HashSet<>();
    for (String entry : slot.part().with()) {
      Optional<String> name = PartTerms.assignedBy(entry);
      if (name.isEmpty() || SECOND.matcher(entry).find()) {
        return problem(
            slot,
            " has "
                + Phrases.quoted(entry)
                + " in its with, which names "
                + (name.isEmpty() ? "no given." : "several givens."),
            "Write each as \"name = value\", and several as with = {\"a = 1\", \"b = 2\"}.");
      }
      if (!givens.contains(name.get())) {
        return problem(
            slot,
            " passes " + Phrases.quoted(name.get()) + ", which is no given of " + held + ".",
            Suggestions.nearest(name.get(), givens)
                .map(near -> "Did you mean " + near + "?")
                .orElse("Declare it there with @Given, or remove with."));
      }
      if (!passed.add(name.get())) {
        return problem(slot, " passes " + name.get() + " twice.", "Remove one.");
      }
    }
    return slot.layout().givens().stream()
        .filter(given -> new Meanings(given).checkGiven().isEmpty())
        .filter(given -> new PartTerms(layout, slot).entryFor(given).isEmpty())
        .findFirst()
        .flatMap(
            given ->
                problem(
                    slot,
                    " passes nothing for the given " + given.name() + " of " + held + ".",
                    "Add with = \"%s = ...\", or give %s a member of that name."
                        .formatted(given.name(), layout.name().localName())));
  }

  private static Optional<Problem> problem(Slot slot, String fault, String remedy) {
    return Optional.of(
        Problem.at(slot, Annotation.PART, ErrorCode.GIVEN, slot.name() + fault, remedy));
  }
}
