package dev.slotwise.cli.tree;

import dev.slotwise.cli.value.Scalars;
import dev.slotwise.processor.schema.Layout;
import dev.slotwise.processor.schema.Slot;
import dev.slotwise.processor.schema.Span;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** A layout, with what a walk needs of it worked out once. */
public final class Shape {
  private final Layout layout;
  private final Map<String, Shape> shapesByName;
  private final List<Field> fields = new ArrayList<>();
  private final List<Span> gaps;

  private Shape(Layout layout, Map<String, Shape> shapesByName) {
    this.layout = layout;
    this.shapesByName = shapesByName;
    this.gaps = layout.unnamed();
    for (Slot slot : layout.slots()) {
      fields.add(new Field(this, slot, Scalars.of(layout, slot)));
    }
  }

  /** Returns the node of a whole layout. */
  public static Struct rootOf(Layout layout) {
    return new Struct(new SlotPath.Root(), 0, new Shape(layout, new HashMap<>()), false);
  }

  public Layout layout() {
    return layout;
  }

  public List<Field> fields() {
    return fields;
  }

  public List<Span> gaps() {
    return gaps;
  }

  Shape nested(Layout nested) {
    String name = nested.name().toString();
    Shape shape = shapesByName.get(name);
    if (shape == null) {
      shape = new Shape(nested, shapesByName);
      shapesByName.put(name, shape);
    }
    return shape;
  }
}
