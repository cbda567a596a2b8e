package dev.slotwise.command.export;

import dev.slotwise.command.export.Probe.Step;
import dev.slotwise.inspect.Absence;
import dev.slotwise.inspect.ArrayNode;
import dev.slotwise.inspect.Document;
import dev.slotwise.inspect.LayoutNode;
import dev.slotwise.inspect.Node;
import dev.slotwise.inspect.ValueNode;
import dev.slotwise.inspect.value.Value;
import dev.slotwise.schema.Slot;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.HexFormat;
import java.util.List;
import java.util.Optional;
import java.util.UUID;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * Collects what {@code inspect} reads in a file, apart from its errors: values, lengths of lists,
 * and what is absent.
 */
final class InspectedProbes {
  /** Pointers may lead in a circle. */
  private static final int DEEPEST = 6;

  private static final int WHOLE_LIST = 40;

  private final List<Probe> probes = new ArrayList<>();

  private InspectedProbes() {}

  static List<Probe> of(Document document) {
    InspectedProbes found = new InspectedProbes();
    found.collect(document.root(), List.of());
    return found.probes;
  }

  private void collect(LayoutNode view, List<Step> above) {
    for (Slot slot : view.layout().members()) {
      if (slot.isGiven()) {
        continue;
      }
      Node node = view.child(slot);
      boolean isDamaged =
          node.absence().filter(Absence::isError).isPresent()
              || (node instanceof ArrayNode list && list.damage().isPresent());
      if (isDamaged) {
        continue;
      }
      if (slot.isList()) {
        int length = node instanceof ArrayNode list && node.applies() ? list.length() : 0;
        add(above, new Step(view.layout(), slot, -1), Integer.toString(length));
      }
      if (!node.applies()) {
        if (slot.isPart() && !slot.isList()) {
          add(above, new Step(view.layout(), shown(slot), 0), Probe.NONE);
        }
      } else if (node instanceof ArrayNode array) {
        int count = slot.dimensions().size() > 1 ? 0 : array.length();
        IntStream.range(0, count)
            .filter(i -> count <= WHOLE_LIST || i == 0 || i == count / 3 || i >= count - 3)
            .forEach(i -> collect(array.element(i), above, new Step(view.layout(), slot, i)));
      } else {
        collect(node, above, new Step(view.layout(), slot, 0));
      }
    }
  }

  private void collect(Node node, List<Step> above, Step step) {
    if (node instanceof LayoutNode view) {
      if (above.size() < DEEPEST && view.applies()) {
        collect(view, Stream.concat(above.stream(), Stream.of(step)).toList());
      }
      return;
    }
    if (!(node instanceof ValueNode value)) {
      return;
    }
    Slot form = shown(step.slot());
    Optional<String> expected =
        Probe.formsOf(step.slot()).isEmpty()
            ? Optional.empty()
            : form.equals(step.slot()) ? textOf(value.get()) : Optional.of(storedIn(value));
    expected.ifPresent(text -> add(above, new Step(step.owner(), form, step.element()), text));
  }

  /** Returns the slot, or its stored form where the manual says that Kaitai gives only that. */
  private static Slot shown(Slot slot) {
    return switch (slot.kind()) {
      case TIME, DOS_TIME, FLAGS -> slot.asStored();
      case INTEGER, FLOAT, SCALED -> slot.isNumberInText() ? slot.asStored() : slot;
      case BOOLEAN, ENUM, UUID, TEXT, BYTES, LAYOUT -> slot;
    };
  }

  private static String storedIn(ValueNode node) {
    return node.slot().isNumberInText()
        ? hexOf(node.bytes())
        : Probe.show(node.slot(), node.bits().read(node.bytes()));
  }

  private static Optional<String> textOf(Value value) {
    if (value instanceof Value.Whole whole) {
      return Optional.of(whole.number().toString());
    } else if (value instanceof Value.Real real) {
      return Optional.of(Double.toString(real.number()));
    } else if (value instanceof Value.Scaled scaled) {
      return Optional.of(Double.toString(scaled.number().doubleValue()));
    } else if (value instanceof Value.Flag flag) {
      return Optional.of(Boolean.toString(flag.isSet()));
    } else if (value instanceof Value.Code code) {
      return Optional.of(code.constant().orElse(Probe.NONE));
    } else if (value instanceof Value.Text text) {
      return Optional.of(text.text());
    }
    return value instanceof Value.Raw raw ? Optional.of(hexOf(raw.bytes())) : Optional.empty();
  }

  private static String hexOf(ByteBuffer buffer) {
    byte[] bytes = new byte[buffer.remaining()];
    buffer.duplicate().get(bytes);
    return HexFormat.of().formatHex(bytes);
  }

  private void add(List<Step> above, Step last, String expected) {
    probes.add(new Probe(Stream.concat(above.stream(), Stream.of(last)).toList(), expected, false));
  }
}
