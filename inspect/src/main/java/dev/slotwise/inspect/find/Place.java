package dev.slotwise.inspect.find;

import dev.slotwise.inspect.LayoutNode;
import dev.slotwise.inspect.Node;
import dev.slotwise.inspect.ValueNode;
import dev.slotwise.schema.Slot;
import java.util.List;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.function.Function;

/** A place that holds the wanted values, as a layout sees it. Nodes are those of the first file. */
public sealed interface Place {
  /** Returns where it lies in the first file. */
  long offset();

  <T> T match(Function<Named, T> named, Function<Unnamed, T> unnamed, Function<Taken, T> taken);

  /** A value of the layout, which has the same path in every file but may have another offset. */
  record Named(ValueNode node) implements Place {
    @Override
    public long offset() {
      return node.offset();
    }

    @Override
    public <T> T match(
        Function<Named, T> named, Function<Unnamed, T> unnamed, Function<Taken, T> taken) {
      return named.apply(this);
    }
  }

  /**
   * Bytes or bits of a record that have no name yet.
   *
   * @param readings those that the record has room for, best first
   */
  record Unnamed(LayoutNode record, List<Match> readings) implements Place {
    @Override
    public long offset() {
      return readings.get(0).offset();
    }

    /** Returns the slot of one of the readings, as the record would declare it. */
    public Slot slotOf(Match reading) {
      int offset = (int) (reading.offset() - record.offset());
      OptionalLong mask = reading.slot().mask();
      String bit = mask.isPresent() ? "Bit" + Long.numberOfTrailingZeros(mask.getAsLong()) : "";
      return reading.at(offset, "unknown" + offset + bit);
    }

    @Override
    public <T> T match(
        Function<Named, T> named, Function<Unnamed, T> unnamed, Function<Taken, T> taken) {
      return unnamed.apply(this);
    }
  }

  /**
   * Bytes where no slot can be added.
   *
   * @param holder what the layout has there; empty for bytes that it does not describe
   */
  record Taken(Match reading, Optional<Node> holder) implements Place {
    @Override
    public long offset() {
      return reading.offset();
    }

    @Override
    public <T> T match(
        Function<Named, T> named, Function<Unnamed, T> unnamed, Function<Taken, T> taken) {
      return taken.apply(this);
    }
  }
}
