package dev.slotwise.convert.imports.kaitai;

import dev.slotwise.convert.imports.kaitai.Translator.Moment;
import dev.slotwise.schema.Limits;
import dev.slotwise.schema.Primitive;
import dev.slotwise.schema.Sign;
import dev.slotwise.schema.Slot;
import dev.slotwise.schema.SlotBuilder;
import dev.slotwise.schema.ValueType;
import dev.slotwise.schema.ValueType.IntegerType;
import dev.slotwise.schema.ValueType.NestedType;
import java.util.List;
import java.util.Optional;

/** Makes slots, gaps and magic of the fields whose place and size are fixed. */
final class Head {
  /** A field as a slot: its type, the bytes of it all, and how many values it has. */
  private record Shape(ValueType type, int size, int count) {}

  private final Draft draft;
  private final Conversion conversion;

  Head(Draft draft) {
    this.draft = draft;
    this.conversion = draft.conversion;
  }

  /** Adds a field to the end of the head, and returns whether it could be there. */
  boolean append(Field field) {
    if (field.contents.isPresent()) {
      appendMagic(field, field.contents.get());
      return true;
    }
    if (field.condition.isPresent() || field.isSwitch()) {
      return false;
    }
    if (field.data() instanceof Data.Bits bits && !field.isRepeated) {
      appendBits(field, bits);
      return true;
    }
    Optional<Shape> shape =
        shapeOf(field).filter(known -> known.size <= Limits.BYTES - draft.headSize());
    if (shape.isPresent() && field.isUnnamed() && field.data() instanceof Data.Bytes) {
      draft.grow(shape.get().size);
    } else {
      shape.ifPresent(known -> add(field, known, draft.grow(known.size), List.of()));
    }
    return shape.isPresent();
  }

  /** Adds an instance that lies at a fixed place within the head, and returns whether it does. */
  boolean overlay(Field field) {
    Optional<Long> offset = conversion.sizes.constant(field.pos, draft.type);
    if (offset.filter(at -> at >= 0).isEmpty()
        || field.io.isPresent()
        || field.isSwitch()
        || (field.isRepeated ? field.condition.isPresent() : field.data() instanceof Data.Bits)
        || !conversion.uses.startsItsStream(draft.type)) {
      return false;
    }
    Optional<Shape> shape =
        shapeOf(field).filter(known -> offset.get() + known.size <= draft.headSize());
    if (shape.isPresent()) {
      List<Code> when =
          field
              .condition
              .map(test -> draft.translator(test, Moment.ANY).truth(test.expr()))
              .stream()
              .toList();
      add(field, shape.get(), offset.get().intValue(), when);
    }
    return shape.isPresent();
  }

  private void appendMagic(Field field, List<Integer> bytes) {
    if (!field.node.doc().isEmpty()) {
      draft.note("The magic at " + draft.headSize() + ", " + field.id + ": " + field.node.doc());
    }
    if (bytes.isEmpty()) {
      throw field.obstacle("has contents of no bytes");
    }
    draft.addMagic(bytes);
  }

  private void appendBits(Field field, Data.Bits bits) {
    BitRuns.Place place = conversion.bitRuns.placeOf(field, bits);
    if (place.first().equals(field)) {
      draft.grow(place.bytes());
    }
    // A run that is longer than any integer is read a few bytes at a time.
    boolean isLong = place.bytes() > Long.BYTES;
    int skippedBytes = isLong ? place.skipped() / Byte.SIZE : 0;
    int skipped = place.skipped() - skippedBytes * Byte.SIZE;
    int size = isLong ? (int) Sizes.bytesFor(skipped + bits.count()) : place.bytes();
    Elements number = new Elements(draft, field, bits);
    SlotBuilder slot =
        Slot.builder(
            conversion.naming.of(field),
            draft.headSize() - place.bytes() + skippedBytes,
            size,
            number.type());
    draft.add(
        field, number.describeBits(slot, size, skipped).doc(Elements.docOf(conversion, field, "")));
  }

  private Optional<Shape> shapeOf(Field field) {
    Optional<Long> count = conversion.sizes.countOf(field).filter(known -> known > 0);
    Optional<Long> bits = conversion.sizes.bitsOfOne(field).filter(known -> known > 0);
    if (count.isEmpty()
        || bits.isEmpty()
        || (double) count.get() * bits.get() > (double) Limits.BYTES * Byte.SIZE) {
      return Optional.empty();
    }
    Data data = field.data();
    long each = Sizes.bytesFor(bits.get());
    int size =
        (int) (data.isNumber() ? Sizes.bytesFor(count.get() * bits.get()) : count.get() * each);
    Optional<ValueType> type;
    if (data instanceof Data.User user) {
      type = nested(field, user, each);
    } else if (data.isNumber()) {
      type = Optional.of(new Elements(draft, field, data).type());
    } else {
      type =
          Optional.of(Run.of(field, data))
              .filter(run -> run.before().isEmpty())
              .map(run -> run.type(true));
    }
    return type.map(known -> new Shape(known, size, count.get().intValue()));
  }

  private Optional<ValueType> nested(Field field, Data.User user, long size) {
    KsyType held = draft.type.type(user.path(), field.line);
    return conversion
        .layoutOf(held)
        .filter(layout -> layout.size() == size && layout.depth() < Limits.DEPTH)
        .filter(layout -> layout.tail().isEmpty() && layout.givens().isEmpty())
        .filter(layout -> !(field.isSized() && conversion.needs.has(held, Needs.OfType.STREAM)))
        .filter(
            layout ->
                field.role == Field.Role.SEQ || !conversion.needs.has(held, Needs.OfType.STREAM))
        .map(NestedType::of);
  }

  private void add(Field field, Shape shape, int offset, List<Code> when) {
    String name = conversion.naming.of(field);
    Data data = field.data();
    SlotBuilder slot =
        slot(name, field, shape, offset, when).overlay(field.role == Field.Role.INSTANCE);
    if (data.isNumber()) {
      new Elements(draft, field, data).describe(slot, shape.size / shape.count);
    }
    draft.add(field, slot.doc(Elements.docOf(conversion, field, "")));
    if (data instanceof Data.Text && Run.of(field, data).hidesText()) {
      Shape text = new Shape(Run.of(field, data).textType(), shape.size, shape.count);
      draft.add(
          field,
          slot(conversion.naming.textOf(field, name), field, text, offset, when)
              .overlay(true)
              .doc(Parts.textDoc(name)));
    }
    if (conversion.needs.has(field, Needs.OfField.BYTES)) {
      draft.add(
          field,
          Slot.builder(
                  draft.helper(name, "bytes"), offset, shape.size, new IntegerType(Primitive.INT))
              .dimension("index", shape.size)
              .sign(Sign.UNSIGNED)
              .overlay(true)
              .doc(Parts.bytesDoc(name)));
    }
  }

  private static SlotBuilder slot(
      String name, Field field, Shape shape, int offset, List<Code> when) {
    SlotBuilder slot = Slot.builder(name, offset, shape.size, shape.type);
    return field.isRepeated
        ? slot.dimension("index", shape.count)
        : Elements.onlyWhen(when, slot, shape.type, false);
  }
}
