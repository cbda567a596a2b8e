package dev.slotwise.schema.rules;

import dev.slotwise.schema.CharTable;
import dev.slotwise.schema.Pad;
import dev.slotwise.schema.QualifiedName;
import dev.slotwise.schema.Slot;
import dev.slotwise.schema.ValueType.TextType;
import dev.slotwise.schema.text.Phrases;
import java.nio.charset.Charset;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.Set;

/** A charset is there wherever the bindings run, can be padded, and guesses no byte order. */
final class TextSlots {
  private static final Set<String> GUESSING_ORDER = Set.of("UTF-16", "UTF-32");

  private TextSlots() {}

  static Optional<Problem> check(Slot slot, TextType type) {
    String subject = "The charset " + Phrases.quoted(type.charset()) + " of " + slot.name();
    if (type.table().isPresent()) {
      return checkTable(slot, type, type.table().get());
    }
    String common =
        "Name one such as US-ASCII, ISO-8859-1, UTF-8, UTF-16LE, IBM437 or windows-1252.";
    Charset charset;
    try {
      charset = Charset.forName(type.charset());
    } catch (IllegalArgumentException unknown) {
      return problem(slot, subject + " is unknown.", common);
    }
    if (!charset.getClass().getModule().equals(Charset.class.getModule())) {
      return problem(
          slot,
          subject
              + " has several bytes to a character and is not in java.base, so it may be missing at run time.",
          "Return byte[], and decode it in a default method.");
    }
    if (GUESSING_ORDER.contains(charset.name()) || charset.name().endsWith("-BOM")) {
      return problem(
          slot,
          subject + " takes its byte order from a mark in the text.",
          "State the order: UTF-16LE, UTF-16BE, UTF-32LE or UTF-32BE.");
    }
    if (!charset.canEncode() || !charset.newEncoder().canEncode("\0 ")) {
      return problem(slot, subject + " cannot write NUL and space, which pad text.", common);
    }
    int size =
        slot.isPart() ? Math.max(0, slot.part().constantSize().orElse(0)) : slot.elementSize();
    if (size % type.unitSize() != 0) {
      return problem(
          slot,
          "%s has units of %s bytes, which do not fill %s."
              .formatted(subject, type.unitSize(), Phrases.bytes(size)),
          "Make the size a multiple of " + type.unitSize() + ".");
    }
    return Optional.empty();
  }

  private static Optional<Problem> checkTable(Slot slot, TextType type, CharTable table) {
    String subject =
        (table.alphabet().isPresent() ? "The alphabet " : "The charset ")
            + Phrases.quoted(type.charset())
            + " of "
            + slot.name();
    if (type.padding().length == 0 && type.pad() != Pad.NUL) {
      return problem(
          slot,
          subject + " has no " + (type.pad() == Pad.SPACE ? "space" : "end") + " to pad text with.",
          "Give it one, or remove pad.");
    }
    return table.alphabet().flatMap(name -> checkAlphabet(name, table));
  }

  /** The problem lies on the alphabet itself, so it is one however many slots use that. */
  private static Optional<Problem> checkAlphabet(QualifiedName name, CharTable table) {
    for (int code = 0; code < CharTable.SIZE; code++) {
      Optional<String> flaw = flawAt(code, table);
      if (flaw.isPresent()) {
        String letter = Phrases.quoted(table.letters().substring(code, code + 1));
        return Optional.of(
            new Problem(
                ErrorCode.TEXT,
                Site.onType(name, Annotation.ALPHABET, 0),
                "The alphabet %s has %s at %s, %s."
                    .formatted(name.localName(), letter, Phrases.hex(code), flaw.get()),
                "Leave it out there. A byte without a character reads as its number in braces, and is written back so."));
      }
    }
    return Optional.empty();
  }

  private static Optional<String> flawAt(int code, CharTable table) {
    char letter = table.letters().charAt(code);
    int first = table.letters().indexOf(letter);
    if (letter == CharTable.NONE) {
      return Optional.empty();
    }
    if (letter == '{') {
      return Optional.of("which opens the number of a byte");
    }
    if (table.end().equals(OptionalInt.of(code))) {
      return Optional.of("which is its end");
    }
    return first < code ? Optional.of("and at " + Phrases.hex(first) + " too") : Optional.empty();
  }

  private static Optional<Problem> problem(Slot slot, String fault, String remedy) {
    return Optional.of(Problem.at(slot, Annotation.TEXT, ErrorCode.TEXT, fault, remedy));
  }
}
