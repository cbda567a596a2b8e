package dev.slotwise.schema;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/**
 * Puts a layout together. It checks nothing: ask the rules whether the result adds up.
 *
 * <pre>{@code
 * Layout toll =
 *     Layout.builder(QualifiedName.of("road", "Toll"), 4)
 *         .order(Endian.LITTLE_ENDIAN)
 *         .magic(0, new byte[] {'T', 'L'})
 *         .slot(Slot.builder("fee", 2, 2, new IntegerType(Primitive.INT)).sign(Sign.UNSIGNED))
 *         .build();
 * }</pre>
 */
public final class LayoutBuilder {
  private final QualifiedName name;
  private final int size;
  private final List<QualifiedName> parents = new ArrayList<>();
  private final List<Slot> slots = new ArrayList<>();
  private final List<Gap> gaps = new ArrayList<>();
  private final List<Magic> magic = new ArrayList<>();
  private Optional<Endian> order = Optional.empty();
  private Optional<String> bigEndianWhen = Optional.empty();
  private boolean partial;
  private String doc = "";
  private Optional<SourceLine> firstLine = Optional.empty();
  private Optional<SourceLine> line = Optional.empty();

  LayoutBuilder(QualifiedName name, int size) {
    this.name = name;
    this.size = size;
  }

  /** Says on which line what is added next was declared. The first call gives the layout's own. */
  public LayoutBuilder at(SourceLine next) {
    line = Optional.of(next);
    firstLine = firstLine.or(() -> line);
    return this;
  }

  public LayoutBuilder order(Endian stated) {
    order = Optional.of(stated);
    return this;
  }

  /** Lets a condition decide the byte order. */
  public LayoutBuilder bigEndianWhen(String condition) {
    bigEndianWhen = Optional.of(condition);
    return this;
  }

  /** Says whether bytes that nothing owns are gaps. */
  public LayoutBuilder partial(boolean stated) {
    partial = stated;
    return this;
  }

  /** Sets the Javadoc. */
  public LayoutBuilder doc(String text) {
    doc = text;
    return this;
  }

  /** Names a layout that this one refines. Add the slots that it inherits too. */
  public LayoutBuilder refines(QualifiedName parent) {
    parents.add(parent);
    return this;
  }

  /** Adds a slot, a part, a given or a derived value. */
  public LayoutBuilder slot(SlotBuilder slot) {
    slots.add(slot.build(new Position(name, slots.size(), line)));
    return this;
  }

  public LayoutBuilder gap(int offset, int gapSize) {
    gaps.add(new Gap(new Span(offset, gapSize), new Position(name, gaps.size(), line)));
    return this;
  }

  public LayoutBuilder magic(int offset, byte[] bytes) {
    magic.add(new Magic(offset, ByteLists.of(bytes), new Position(name, magic.size(), line)));
    return this;
  }

  public Layout build() {
    Position position = new Position(name, 0, firstLine);
    return new Layout(
        name,
        size,
        order,
        bigEndianWhen,
        partial,
        parents,
        slots,
        List.of(),
        List.of(),
        List.of(),
        gaps,
        magic,
        doc,
        position);
  }
}
