package dev.slotwise.inspect;

import dev.slotwise.inspect.value.Codec;
import dev.slotwise.inspect.value.Codecs;
import dev.slotwise.inspect.value.Hex;
import dev.slotwise.inspect.value.TextCodec;
import dev.slotwise.inspect.value.Value;
import dev.slotwise.schema.Enumeration;
import dev.slotwise.schema.Kind;
import dev.slotwise.schema.Layout;
import dev.slotwise.schema.Limits;
import dev.slotwise.schema.Slot;
import dev.slotwise.schema.StoredBits;
import dev.slotwise.schema.text.Escapes;
import dev.slotwise.schema.text.Phrases;
import java.math.BigInteger;
import java.nio.ByteBuffer;
import java.time.Instant;
import java.time.LocalDateTime;
import java.util.List;
import java.util.Optional;
import java.util.UUID;
import java.util.function.Consumer;
import java.util.function.Supplier;

/**
 * A single value. A typed getter throws {@link InspectException} if there is another kind of value,
 * or none. So does a setter that is given a value which does not fit, and then no byte has changed.
 * A write changes its own bits and no others, and writing the value that is held changes nothing.
 */
public final class ValueNode extends Node {
  /** A part's raw bytes may be gigabytes, so a person is shown only so many. */
  private static final int BYTES_SHOWN_OF_PART = 16;

  final Member member;
  final Codec codec;
  private final long size;
  private final Optional<Ending> ending;

  /** The owner's layout, in the byte order that the value has. */
  private final Layout layout;

  /** Why it cannot be read, although it has its place. */
  private final Optional<Absence> unreadable;

  /** Takes the {@code ending} of a part that has no stated length. */
  ValueNode(Member member, NodePath path, long offset, long size, Optional<Ending> ending) {
    super(member.owner().source, member.way(), path, offset);
    this.member = member;
    this.size = size;
    this.ending = ending;
    Shape shape = member.owner().shape;
    Shape.Field field = member.field();
    Optional<Absence> failure = Optional.empty();
    if (shape.bigEndianWhen.isPresent() && slot().takesLayoutOrder()) {
      try {
        shape = member.owner().inOrder();
        field = shape.fieldOf(slot());
      } catch (InspectException cause) {
        failure =
            Optional.of(new Absence("its byte order is unknown: " + cause.getMessage(), true));
      }
    }
    if (slot().kind() == Kind.TEXT && isPart() && size % slot().text().unitSize() != 0) {
      String fault =
          "it has %s at offset %s, which are no whole units of %s"
              .formatted(Phrases.bytes(size), offset, slot().text().unitSize());
      failure = Optional.of(new Absence(fault, true));
    }
    this.layout = shape.layout;
    this.unreadable = failure;
    this.codec =
        isBytesOfPart()
            ? Codecs.ofBytes((int) Math.min(size, Limits.BYTES))
            : field.codecs().get(member.first() % field.codecs().size());
  }

  public Slot slot() {
    return member.slot();
  }

  @Override
  public long size() {
    return size;
  }

  /** Returns where the value lies within its bytes, for one that is stored as a number. */
  public StoredBits bits() {
    return layout.bitsOf(slot(), member.first());
  }

  /** Returns which bits of one of its bytes the value takes. */
  public int maskOfByte(long index) {
    return slot().isBitField() ? bits().maskOfByte((int) index) : 0xFF;
  }

  /** Returns the type in a few words, such as {@code unsigned integer}. */
  public String typeName() {
    return !slot().isStored() && slot().kind() == Kind.INTEGER ? "integer" : codec.typeName();
  }

  @Override
  public Optional<Absence> absence() {
    return unreadable.isPresent() ? member.absence().or(() -> unreadable) : member.absence();
  }

  /** Returns the value, or else a {@link Value.None} that says why there is none. */
  public Value get() {
    return absence()
        .<Value>map(absent -> new Value.None(absent.reason()))
        .orElseGet(() -> slot().isStored() ? codec.read(bytes()) : compute());
  }

  /** Returns an integer, or an enum's code. An unsigned one of 2^63 or more comes back negative. */
  public long asLong() {
    return get() instanceof Value.Code code
        ? code.number().longValue()
        : as(Value.Whole.class).number().longValue();
  }

  /** Returns a float, a double, or the double nearest to a scaled number. */
  public double asDouble() {
    return get() instanceof Value.Scaled scaled
        ? scaled.number().doubleValue()
        : as(Value.Real.class).number();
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

  /** Returns the names of the flags that are set. */
  public List<String> asFlags() {
    return as(Value.Flags.class).constants();
  }

  public Instant asInstant() {
    return as(Value.Moment.class).instant();
  }

  public LocalDateTime asDateTime() {
    return as(Value.LocalMoment.class).time();
  }

  public UUID asUuid() {
    return as(Value.Id.class).uuid();
  }

  /** Hands over a text a piece at a time, since it may be larger than the heap. */
  public void readText(Consumer<CharSequence> pieces) {
    if (!(codec instanceof TextCodec text) || !applies()) {
      throw holdsOther(get());
    }
    text.readInPieces(bytes(), pieces);
  }

  /** Returns the value for a person, on one line and of bounded length. */
  public String display() {
    if (isBytesOfPart() && (size == 0 || size > BYTES_SHOWN_OF_PART)) {
      return (Hex.start(bytes(0, BYTES_SHOWN_OF_PART + 1), BYTES_SHOWN_OF_PART)
              + " ("
              + Phrases.bytes(size)
              + ")")
          .strip();
    }
    return !slot().isStored() || slot().traits().hex() || !applies()
        ? display(get())
        : codec.display(bytes());
  }

  /** Returns a value as this node would show it: in hexadecimal, if the slot asks for that. */
  public String display(Value value) {
    boolean isBinary = slot().isStored() && slot().traits().encoding().isEmpty();
    int digits = isBinary ? (slot().width().bits() + 3) / 4 : 1;
    if (slot().traits().hex() && value instanceof Value.Whole whole) {
      return Hex.number(whole.number(), digits);
    }
    if (slot().traits().hex() && value instanceof Value.Code code) {
      return code.constant().orElse("unknown") + " (" + Hex.number(code.number(), digits) + ")";
    }
    return value.toString();
  }

  /**
   * Returns what a checksum must hold, or a {@link Value.None} if its expression fails. It is empty
   * for any other slot, and for a checksum that does not apply.
   */
  public Optional<Value> expected() {
    return Checksums.expectedIn(this);
  }

  /** Returns false for a checksum that is wrong, and true for any other value. */
  public boolean matches() {
    return expected().map(sum -> sum instanceof Value.Whole && sum.equals(get())).orElse(true);
  }

  /** Returns why the value lies outside its slot's range, if it does. */
  public Optional<String> rangeFault() {
    return slot().traits().range().isEmpty() ? Optional.empty() : Ranges.fault(slot(), get());
  }

  public void set(Value value) {
    update(() -> value, true);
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
    update(() -> codec.parse(typed), true);
  }

  /** As {@link #set(String)}, but takes any value that can be stored. */
  public void setIgnoringRange(String typed) {
    update(() -> codec.parse(typed), false);
  }

  /** Compares a text without decoding all of it, as it may be far longer than the other. */
  boolean holdsText(String text) {
    return ((TextCodec) codec).holds(bytes(), text);
  }

  private boolean isBytesOfPart() {
    return slot().isPart() && slot().kind() == Kind.BYTES;
  }

  private void update(Supplier<Value> value, boolean withinRange) {
    try {
      if (!slot().isStored()) {
        refuse(
            slot().isGiven()
                ? "it is given by its holder; set it there"
                : "it is derived from other values; set those");
      }
      absence().map(Absence::reason).ifPresent(ValueNode::refuse);
      Value given = value.get();
      ByteBuffer element = ByteBuffer.allocate(bytes().limit()).put(bytes()).flip();
      if (ending.isPresent()
          && codec instanceof TextCodec text
          && given instanceof Value.Text wanted) {
        text.lengthIfOther(element, wanted.text())
            .ifPresent(length -> ending.get().requireSameLength(size, length));
      }
      codec.write(element, given);
      if (codec instanceof TextCodec) {
        ending.ifPresent(found -> found.requireSameEnd(this, element));
      }
      if (withinRange && slot().traits().range().isPresent()) {
        Value stored = codec.read(element);
        if (!element.equals(bytes()) || Ranges.wasRounded(slot(), given, stored)) {
          Ranges.fault(slot(), stored).ifPresent(fault -> refuse(stored + " is " + fault));
        }
      }
      source.write(offset(), element);
    } catch (InspectException refused) {
      throw new InspectException(path() + ": " + refused.getMessage());
    }
  }

  private static void refuse(String reason) {
    throw new InspectException(reason);
  }

  private Value compute() {
    try {
      long number =
          slot().isGiven()
              ? member.owner().frame.numberOf(givenOf(member))
              : Evaluator.on(member.owner()).number(member.field().computed().orElseThrow());
      if (slot().kind() == Kind.ENUM) {
        return new Value.Code(
            BigInteger.valueOf(number),
            slot().enumeration().find(number).map(Enumeration.Constant::name));
      }
      return slot().kind() == Kind.BOOLEAN
          ? new Value.Flag(number != 0)
          : new Value.Whole(BigInteger.valueOf(number));
    } catch (InspectException failure) {
      String expression = Escapes.printable(slot().traits().derived().orElseThrow());
      return new Value.None(expression + " fails: " + failure.getMessage());
    }
  }

  /** Returns the given itself, also for the node of its code. */
  private static Slot givenOf(Member member) {
    Shape shape = member.owner().shape;
    return shape
        .member(member.slot().name())
        .or(() -> shape.storedAs(member.slot().name()))
        .orElseThrow();
  }

  private <V extends Value> V as(Class<V> kind) {
    Value value = get();
    if (!kind.isInstance(value)) {
      throw holdsOther(value);
    }
    return kind.cast(value);
  }

  InspectException holdsOther(Value value) {
    return new InspectException(
        value instanceof Value.None none
            ? path() + " has no value: " + none.reason()
            : path() + " holds another kind of value: " + typeName());
  }
}
