package dev.slotwise.inspect;

import dev.slotwise.inspect.io.Bytes;
import dev.slotwise.inspect.value.Codec;
import dev.slotwise.inspect.value.TextCodec;
import dev.slotwise.inspect.value.Value;
import dev.slotwise.schema.Slot;
import dev.slotwise.schema.StoredBits;
import java.math.BigInteger;
import java.nio.ByteBuffer;
import java.util.Optional;
import java.util.function.Consumer;

/**
 * A single value. A getter for another kind of value throws {@link InspectException}. So does a
 * setter that is given a value which does not fit, and then no byte has changed. A write changes
 * its own bits and no others, and writing the value that is held changes nothing.
 */
public final class ValueNode extends Node {
  private final Shape.Field field;
  private final Codec codec;

  ValueNode(Bytes source, NodePath path, long offset, Shape.Field field) {
    super(source, path, offset, field.slot().elementSize(), field.slot().overlay());
    this.field = field;
    this.codec = field.codec().orElseThrow();
  }

  public Slot slot() {
    return field.slot();
  }

  /** Returns where the value lies within its bytes, for one that is stored as a number. */
  public StoredBits bits() {
    return field.owner().layout.bitsOf(slot());
  }

  /** Returns the type in a few words, such as {@code unsigned integer}. */
  public String typeName() {
    return codec.typeName();
  }

  public Value get() {
    return codec.read(bytes());
  }

  /** Returns an integer, or an enum's code. An unsigned one of 2^63 or more comes back negative. */
  public long asLong() {
    return get() instanceof Value.Code code
        ? code.number().longValue()
        : as(Value.Whole.class).number().longValue();
  }

  public double asDouble() {
    return as(Value.Real.class).number();
  }

  public boolean asBoolean() {
    return as(Value.Flag.class).isSet();
  }

  public String asText() {
    return as(Value.Text.class).text();
  }

  /** Returns the name of an enum's constant, or empty for an unknown code. */
  public Optional<String> asConstant() {
    return as(Value.Code.class).constant();
  }

  /** Hands over a text a piece at a time, since it may be larger than the heap. */
  public void readText(Consumer<CharSequence> pieces) {
    if (!(codec instanceof TextCodec text)) {
      throw holdsOtherKind();
    }
    text.readInPieces(bytes(), pieces);
  }

  /** Returns the value for a person, on one line and of bounded length. */
  public String display() {
    return codec.display(bytes());
  }

  public void set(Value value) {
    update(element -> codec.write(element, value));
  }

  /** Sets an integer, or an enum's code. */
  public void set(long number) {
    set(new Value.Whole(BigInteger.valueOf(number)));
  }

  public void set(double number) {
    set(new Value.Real(number, false));
  }

  public void set(boolean isSet) {
    set(new Value.Flag(isSet));
  }

  /** Sets a text, or any other value as a person would type it: {@code 0x1F}, an enum's name. */
  public void set(String typed) {
    update(element -> codec.write(element, codec.parse(typed)));
  }

  private void update(Consumer<ByteBuffer> change) {
    ByteBuffer element = ByteBuffer.allocate((int) size()).put(bytes()).flip();
    try {
      change.accept(element);
    } catch (InspectException refused) {
      throw new InspectException(path() + ": " + refused.getMessage());
    }
    source.write(offset(), element);
  }

  private <V extends Value> V as(Class<V> kind) {
    return Optional.of(get())
        .filter(kind::isInstance)
        .map(kind::cast)
        .orElseThrow(this::holdsOtherKind);
  }

  private InspectException holdsOtherKind() {
    return new InspectException(path() + " holds another kind of value: " + typeName());
  }
}
