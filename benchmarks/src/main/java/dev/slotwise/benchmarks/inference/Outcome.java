package dev.slotwise.benchmarks.inference;

import dev.slotwise.schema.Encoding;
import dev.slotwise.schema.Endian;
import dev.slotwise.schema.Kind;
import dev.slotwise.schema.Slot;
import dev.slotwise.schema.Span;
import java.util.Optional;

/** How a reading compares with the field whose values were looked for. */
enum Outcome {
  RIGHT,
  /** It has the right encoding and lies on the field, but takes more or fewer bytes or bits. */
  OTHER_WIDTH,
  WRONG;

  /** Judges a slot that was found at an offset. Its sign is not judged: no value shows it. */
  static Outcome of(Field field, int offset, Slot slot) {
    Span span = new Span(offset, slot.span().size());
    if (!span.overlaps(field.span()) || !isEncodedAs(field, slot)) {
      return WRONG;
    }
    return span.equals(field.span()) && !slot.isBitField() ? RIGHT : OTHER_WIDTH;
  }

  private static boolean isEncodedAs(Field field, Slot slot) {
    return switch (field.stored()) {
      case LITTLE_ENDIAN -> isBinary(field, slot, Endian.LITTLE_ENDIAN);
      case BIG_ENDIAN -> isBinary(field, slot, Endian.BIG_ENDIAN);
      case OCTAL -> slot.kind() == Kind.INTEGER && slot.isEncodedAs(Encoding.OCTAL_TEXT);
      case TEXT ->
          slot.kind() == Kind.TEXT && slot.text().table().isEmpty() && slot.text().unitSize() == 1;
      case OPAQUE -> false;
    };
  }

  private static boolean isBinary(Field field, Slot slot, Endian order) {
    boolean orderMatters = field.span().size() > 1 && slot.span().size() > 1;
    return slot.kind() == Kind.INTEGER
        && slot.traits().encoding().isEmpty()
        && (!orderMatters || slot.order().equals(Optional.of(order)));
  }
}
