package dev.slotwise.random;

import dev.slotwise.inspect.ValueNode;
import dev.slotwise.inspect.value.Value.Flags;
import dev.slotwise.inspect.value.Value.Id;
import dev.slotwise.inspect.value.Value.LocalMoment;
import dev.slotwise.inspect.value.Value.Moment;
import dev.slotwise.inspect.value.Value.None;
import dev.slotwise.inspect.value.Value.Raw;
import dev.slotwise.inspect.value.Value.Whole;
import java.nio.ByteBuffer;
import java.util.HexFormat;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/** Converts between the oracle's values, which are qualified here, and those of {@code inspect}. */
public final class InspectValues {
  private InspectValues() {}

  public static Optional<Value> of(ValueNode node, Leaf leaf) {
    Kind kind = leaf.kind();
    if (node.get() instanceof None || kind instanceof Kind.Whole || kind instanceof Kind.Flag) {
      return ofInteger(node);
    }
    if (kind instanceof Kind.Choice) {
      return node.asConstant().map(Value.Named::new);
    }
    if (kind instanceof Kind.Real || kind instanceof Kind.Scaled) {
      return Optional.of(leaf.realType().valueOf(node.asDouble()));
    }
    if (kind instanceof Kind.Time) {
      return Optional.of(new Value.Moment(node.asInstant()));
    }
    if (kind instanceof Kind.DosTime) {
      return Optional.of(new Value.LocalMoment(node.asDateTime()));
    }
    if (kind instanceof Kind.Id) {
      return Optional.of(new Value.Id(node.asUuid()));
    }
    if (kind instanceof Kind.Flags) {
      return Optional.of(new Value.Flags(Set.copyOf(node.asFlags())));
    }
    if (node.get() instanceof Raw raw) {
      byte[] bytes = new byte[raw.bytes().limit()];
      raw.bytes().get(0, bytes);
      return Optional.of(new Value.Raw(HexFormat.of().formatHex(bytes)));
    }
    return Optional.of(new Value.Text(node.asText()));
  }

  /** Returns an integer or a boolean, or nothing if there is no value. */
  static Optional<Value> ofInteger(ValueNode node) {
    if (node.get() instanceof None) {
      return Optional.empty();
    }
    return Optional.of(
        node.get() instanceof Whole whole
            ? new Value.Whole(whole.number())
            : new Value.Flag(node.asBoolean()));
  }

  public static void set(ValueNode node, Leaf leaf, Value value) {
    if (value instanceof Value.Whole whole) {
      node.set(new Whole(whole.number()));
    } else if (value instanceof Value.Real real) {
      node.set(leaf.realType().numberOf(real));
    } else if (value instanceof Value.Flag flag) {
      node.set(flag.set());
    } else if (value instanceof Value.Moment moment) {
      node.set(new Moment(moment.instant()));
    } else if (value instanceof Value.LocalMoment moment) {
      node.set(new LocalMoment(moment.time()));
    } else if (value instanceof Value.Id id) {
      node.set(new Id(id.uuid()));
    } else if (value instanceof Value.Flags flags) {
      node.set(new Flags(List.copyOf(flags.constants()), 0));
    } else if (value instanceof Value.Raw raw) {
      node.set(new Raw(ByteBuffer.wrap(HexFormat.of().parseHex(raw.hex()))));
    } else {
      node.set(value instanceof Value.Named named ? named.constant() : ((Value.Text) value).text());
    }
  }

  /** Returns false if a write turns on a NaN's payload, which {@code inspect} does not see. */
  public static boolean canCarry(Leaf leaf, byte[] before, Value value) {
    Optional<Value> held = ByteModel.read(leaf, before);
    return leaf.withoutPayload(value).equals(value)
        && held.stream()
            .allMatch(old -> old.equals(value) || !leaf.withoutPayload(old).equals(value));
  }
}
