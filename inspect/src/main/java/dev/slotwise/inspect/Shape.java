package dev.slotwise.inspect;

import dev.slotwise.inspect.io.Bytes;
import dev.slotwise.inspect.value.Codec;
import dev.slotwise.inspect.value.Codecs;
import dev.slotwise.schema.Layout;
import dev.slotwise.schema.QualifiedName;
import dev.slotwise.schema.Region;
import dev.slotwise.schema.Slot;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;

/** A layout with its regions and codecs, worked out once and shared by all its nodes. */
final class Shape {
  /** A slot, with the codec of its values or else the shape of the layout that it holds. */
  record Field(Shape owner, Slot slot, Optional<Codec> codec) {
    /** Returns the node that is left once so many of the slot's indexes have been given. */
    Node node(Bytes source, NodePath path, long offset, int indexed) {
      if (indexed < slot.dimensions().size()) {
        return new ArrayNode(source, path, offset, this, indexed);
      }
      return codec.isPresent()
          ? new ValueNode(source, path, offset, this)
          : new LayoutNode(source, path, offset, owner.nestedIn(slot), slot.overlay());
    }
  }

  final Layout layout;
  final List<Region> regions;
  final Map<String, Field> fields = new LinkedHashMap<>();
  private final Map<QualifiedName, Shape> known;

  private Shape(Layout layout, Map<QualifiedName, Shape> known) {
    this.layout = layout;
    this.known = known;
    this.regions = layout.regions();
    for (Slot slot : layout.slots()) {
      fields.put(slot.name(), new Field(this, slot, Codecs.of(layout, slot)));
    }
  }

  static Shape of(Layout root) {
    return new Shape(root, new ConcurrentHashMap<>());
  }

  private Shape nestedIn(Slot slot) {
    Layout nested = slot.layout();
    return known.computeIfAbsent(nested.name(), name -> new Shape(nested, known));
  }
}
