package dev.slotwise.cli.diff;

import dev.slotwise.cli.tree.Elements;
import dev.slotwise.cli.tree.Leaf;
import dev.slotwise.cli.tree.Node;
import dev.slotwise.cli.tree.OverlayVisits;
import dev.slotwise.cli.tree.Shape;
import dev.slotwise.cli.tree.SpareBits;
import dev.slotwise.cli.tree.Struct;
import dev.slotwise.cli.tree.Unnamed;
import dev.slotwise.processor.schema.Span;
import dev.slotwise.processor.schema.ValueType.BytesType;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Walks to every changed bit, passing over whatever is equal. */
public final class Differ {
  private final Versions versions;
  private final ChangeReport report;
  private final Map<Shape, List<SpareBits>> spareBits = new HashMap<>();
  private final OverlayVisits visits = new OverlayVisits();
  private boolean any;

  public Differ(Versions versions, ChangeReport report) {
    this.versions = versions;
    this.report = report;
  }

  /** Reports the changes within a node, and returns whether there were any. */
  public boolean compare(Node node) {
    visit(node, true);
    return any;
  }

  /** Visits a node. An overlay reports no gaps: the slot that {@code owns} those bytes does. */
  private void visit(Node node, boolean owns) {
    int end = node.offset() + node.size();
    int change = versions.nextChange(node.offset(), end);
    if (change == end) {
      return;
    }
    if (node instanceof Leaf leaf) {
      visitLeaf(leaf);
    } else if (node instanceof Elements array) {
      while (change < end) {
        Node element = array.children().get((change - array.offset()) / array.stride());
        visit(element, owns);
        change = versions.nextChange(element.offset() + element.size(), end);
      }
    } else if (node instanceof Struct struct
        && struct.appliesTo(versions.before())
        && struct.appliesTo(versions.after())) {
      visits.enter(struct, () -> visitStruct(struct, owns));
    } else if (node instanceof Unnamed gap && owns) {
      visitGap(gap, change);
    }
  }

  private void visitStruct(Struct struct, boolean owns) {
    for (Node child : struct.children()) {
      // The slots that own the bytes of a byte[] overlay report them already.
      if (!(child.isOverlay() && holdsRawBytes(child))) {
        visit(child, owns && !child.isOverlay());
      }
    }
    if (owns) {
      for (SpareBits spare : spareBits.computeIfAbsent(struct.shape(), SpareBits::of)) {
        visitSpareBits(struct, spare);
      }
    }
  }

  private static boolean holdsRawBytes(Node node) {
    return node instanceof Elements array
        ? holdsRawBytes(array.children().get(0))
        : node instanceof Leaf leaf && leaf.field().slot().type().stored() instanceof BytesType;
  }

  private void visitLeaf(Leaf leaf) {
    if (leaf.field().slot().mask().isEmpty()
        || leaf.field().bits().read(leaf.in(versions.before()))
            != leaf.field().bits().read(leaf.in(versions.after()))) {
      any = true;
      report.slot(leaf);
    }
  }

  private void visitGap(Unnamed gap, int firstChange) {
    int end = gap.offset() + gap.size();
    Struct owner = gap.owner();
    Readings readings = new Readings(owner.layout(), versions.slice(owner.offset(), owner.size()));
    for (int start = firstChange; start < end; ) {
      int stop = start;
      while (stop < end && versions.differAt(stop)) {
        stop++;
      }
      Span changed = new Span(start - owner.offset(), stop - start);
      tell(
          new UnnamedChange(
              gap.path(),
              start,
              stop - start,
              owner,
              !owner.layout().impliesGaps(),
              readings.ofBytes(changed, gap.span())));
      start = versions.nextChange(stop, end);
    }
  }

  private void visitSpareBits(Struct owner, SpareBits spare) {
    int size = spare.slot().elementSize();
    int first = owner.offset() + spare.slot().span().offset();
    int end = first + spare.slot().span().size();
    for (int change = versions.nextChange(first, end); change < end; ) {
      int at = change - (change - first) % size;
      List<Reading> readings = BitReadings.ofSpareBits(spare, versions.slice(at, size));
      if (!readings.isEmpty()) {
        tell(new UnnamedChange(SpareBits.pathIn(owner), at, size, owner, false, readings));
      }
      change = versions.nextChange(at + size, end);
    }
  }

  private void tell(UnnamedChange change) {
    any = true;
    report.unnamed(change);
  }
}
