package dev.slotwise.benchmarks.kaitai;

import dev.slotwise.schema.text.Escapes;
import java.util.List;
import java.util.Objects;

/**
 * What Kaitai's parser gave for a field or an element.
 *
 * @param text the value, with bytes in hex; for a struct, the name of its type
 * @param detail the encoding of a text, or the constant of a code if it has one
 */
record Reading(Kind kind, String text, String detail, List<Field> fields, List<Reading> elements) {
  enum Kind {
    STRUCT,
    LIST,
    NUMBER,
    CODE,
    FLAG,
    TEXT,
    BYTES,
    /** Its condition is false, or its switch has no such case. */
    ABSENT,
    /** Kaitai failed on it, or it lies past the bounds of the walk. */
    UNREAD
  }

  enum Role {
    STORED,
    COMPUTED,
    MAGIC,
    FILLER
  }

  /**
   * A field or an instance.
   *
   * @param cases the types that its switch chooses from, once for each list of arguments
   * @param padding its {@code pad-right}
   */
  record Field(
      String id,
      Role role,
      boolean isConditional,
      List<String> cases,
      int padding,
      Reading reading) {
    /** Returns an element, as the one field of a layout around it. */
    Field wrapping(Reading element) {
      return new Field("value", role, false, cases, padding, element);
    }
  }

  /** The JSON leaves out what a kind does not have. */
  Reading {
    text = Objects.requireNonNullElse(text, "");
    detail = Objects.requireNonNullElse(detail, "");
    fields = Objects.requireNonNullElse(fields, List.of());
    elements = Objects.requireNonNullElse(elements, List.of());
  }

  String summary() {
    return switch (kind) {
      case STRUCT -> "a " + text;
      case LIST -> "a list of " + elements.size();
      case NUMBER, FLAG -> text;
      case CODE -> detail + " (" + text + ")";
      case TEXT -> Escapes.quoted(text.substring(0, Math.min(text.length(), 60)));
      case BYTES -> text.length() / 2 + " bytes " + text.substring(0, Math.min(text.length(), 32));
      case ABSENT, UNREAD -> "nothing";
    };
  }
}
