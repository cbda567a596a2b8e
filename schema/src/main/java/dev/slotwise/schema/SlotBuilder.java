package dev.slotwise.schema;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.OptionalLong;

/** Puts a slot together, usually to pass to a {@link LayoutBuilder}. */
public final class SlotBuilder {
  private final String name;
  private final Span span;
  private final ValueType type;
  private final List<Dimension> dimensions = new ArrayList<>();
  private Optional<Endian> order = Optional.empty();
  private Sign sign = Sign.UNSTATED;
  private OptionalLong mask = OptionalLong.empty();
  private boolean overlay;
  private String doc = "";
  private Optional<Encoding> encoding = Optional.empty();
  private OptionalInt packed = OptionalInt.empty();
  private Optional<Range> range = Optional.empty();
  private boolean hex;
  private Wrapper wrapper = Wrapper.NONE;
  private Optional<String> when = Optional.empty();
  private Optional<Checksum> checksum = Optional.empty();
  private Optional<String> derived = Optional.empty();
  private Optional<Part> part = Optional.empty();
  private boolean given;

  SlotBuilder(String name, Span span, ValueType type) {
    this.name = name;
    this.span = span;
    this.type = type;
  }

  /** Adds a dimension. The last one runs fastest. */
  public SlotBuilder dimension(String index, int count) {
    dimensions.add(new Dimension(index, count));
    return this;
  }

  /** Gives the slot a byte order of its own. */
  public SlotBuilder order(Endian stated) {
    order = Optional.of(stated);
    return this;
  }

  public SlotBuilder sign(Sign stated) {
    sign = stated;
    return this;
  }

  public SlotBuilder mask(long bits) {
    mask = OptionalLong.of(bits);
    return this;
  }

  public SlotBuilder overlay(boolean stated) {
    overlay = stated;
    return this;
  }

  /** Sets the Javadoc. */
  public SlotBuilder doc(String text) {
    doc = text;
    return this;
  }

  public SlotBuilder encoding(Encoding stated) {
    encoding = Optional.of(stated);
    return this;
  }

  public SlotBuilder packed(int stated) {
    packed = OptionalInt.of(stated);
    return this;
  }

  public SlotBuilder range(Range stated) {
    range = Optional.of(stated);
    return this;
  }

  public SlotBuilder hex(boolean stated) {
    hex = stated;
    return this;
  }

  public SlotBuilder wrapper(Wrapper stated) {
    wrapper = stated;
    return this;
  }

  public SlotBuilder when(String stated) {
    when = Optional.of(stated);
    return this;
  }

  public SlotBuilder checksum(Checksum stated) {
    checksum = Optional.of(stated);
    return this;
  }

  SlotBuilder derived(String stated) {
    derived = Optional.of(stated);
    return this;
  }

  SlotBuilder part(Part stated) {
    part = Optional.of(stated);
    return this;
  }

  SlotBuilder given() {
    given = true;
    return this;
  }

  public Slot build(Position position) {
    Traits traits =
        new Traits(encoding, packed, range, hex, wrapper, when, checksum, derived, part, given);
    return new Slot(
        name, span, type, dimensions, order, sign, mask, overlay, traits, doc, position);
  }
}
