package dev.slotwise.inspect.detect;

import dev.slotwise.schema.Endian;
import dev.slotwise.schema.Position;
import dev.slotwise.schema.QualifiedName;
import dev.slotwise.schema.Slot;
import dev.slotwise.schema.SlotBuilder;
import dev.slotwise.schema.Span;
import dev.slotwise.schema.ValueType;
import dev.slotwise.schema.text.Escapes;
import java.util.Optional;

/**
 * A slot that some samples suggest.
 *
 * @param slot reads the bytes, under a name such as {@code checksum12}. It states its byte order if
 *     that matters.
 * @param bits how strongly the samples speak for it: random bytes would look so once in 2 to that
 *     power
 * @param evidence why, as plain text that follows "A guess: " and ends with a full stop
 */
public record Guess(Topic topic, Slot slot, double bits, String evidence) {
  /** Returns the same guess with its slot changed. */
  public Guess with(Slot other) {
    return new Guess(topic, other, bits, evidence);
  }

  /** Returns the slot as a layout of some byte order declares it, with its Javadoc. */
  public Slot declaredIn(Optional<Endian> layoutOrder) {
    return slot.within(layoutOrder).documented(Escapes.javadoc(sentence()));
  }

  /** Returns the text of its Javadoc. */
  public String sentence() {
    return "A guess: " + evidence;
  }

  /** Starts a slot that is named for its topic and offset. */
  public static SlotBuilder slot(Topic topic, Span span, ValueType type) {
    return Slot.builder(topic.word() + span.offset(), span.offset(), span.size(), type);
  }

  /** Makes a guess whose slot is in no layout yet. */
  public static Guess of(Topic topic, SlotBuilder slot, double bits, String evidence) {
    return new Guess(
        topic, slot.build(new Position(QualifiedName.of("", "Draft"), 0)), bits, evidence);
  }
}
