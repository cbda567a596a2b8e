package dev.slotwise.inspect;

import dev.slotwise.schema.Kind;
import dev.slotwise.schema.Slot;
import dev.slotwise.schema.text.Phrases;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.TreeMap;
import java.util.function.Consumer;

/**
 * Accounts for a whole file: which bytes its heads and parts own, which twice, and which not at
 * all.
 */
public final class Ownership {
  /** The bytes from {@code start} up to {@code end}. */
  public record Run(long start, long end) {
    public long size() {
      return end - start;
    }
  }

  private final Consumer<Finding> notes;
  private final Walk walk;
  private final Run file;

  /** The end of each owned run, by its start. Runs that touch are joined. */
  private final NavigableMap<Long, Long> owned = new TreeMap<>();

  private long gapBytes;

  private Ownership(LayoutNode root, Consumer<Finding> notes) {
    this.notes = notes;
    this.walk = new Walk(root);
    this.file =
        new Run(
            root.offset(), root.hasParts() ? root.frame.fileEnd() : root.offset() + root.size());
  }

  /** Walks a document, and hands over a note for each part whose bytes another owns too. */
  public static Ownership of(Document document, Consumer<Finding> notes) {
    LayoutNode root = document.root();
    Ownership ownership = new Ownership(root, notes);
    ownership.claim(root, root.offset(), root.layout().size());
    ownership.gapBytes = root.shape.gapBytes();
    ownership.account(root);
    return ownership;
  }

  /** Returns the bytes that were accounted for: those from the root to the end of its file. */
  public Run file() {
    return file;
  }

  /** Returns the runs that nothing describes, in file order. A declared gap is described. */
  public List<Run> undescribed() {
    List<Run> runs = new ArrayList<>();
    long next = file.start();
    for (Map.Entry<Long, Long> run : owned.entrySet()) {
      runs.add(new Run(next, run.getKey()));
      next = run.getValue();
    }
    runs.add(new Run(next, file.end()));
    return runs.stream().filter(run -> run.size() > 0).toList();
  }

  /** Returns how many bytes belong to a slot, a part or magic: all that are owned, but the gaps. */
  public long namedBytes() {
    return Math.max(
        0,
        owned.entrySet().stream().mapToLong(run -> run.getValue() - run.getKey()).sum() - gapBytes);
  }

  private void account(Node node) {
    boolean mayOwn =
        node.ownsBytes() || (node.way.claim() == Way.Claim.READS && node.reachesPointer());
    if (!mayOwn || !node.applies()) {
      return;
    }
    if (node instanceof ValueNode) {
      claim(node, node.offset(), node.size());
    } else if (node instanceof PartList list && isSolid(list)) {
      walk.enter(list, () -> {});
      claim(list, list.offset(), list.size());
      gapBytes +=
          list.ownsBytes() && list.slot().kind() == Kind.LAYOUT
              ? list.length() * list.owner.shape.nestedIn(list.slot()).gapBytes()
              : 0;
    } else if (walk.enter(node, () -> accountWithin(node)) == Walk.Arrival.AGAIN
        && node.ownsBytes()
        && node.bytes(0, 1).hasRemaining()) {
      note(node, "another part has led to offset " + node.offset() + " too");
    }
  }

  private void accountWithin(Node node) {
    if (!(node instanceof LayoutNode layout)) {
      node.children().forEach(element -> account(element.orRemains()));
      return;
    }
    if (layout.isPart()) {
      claim(layout, layout.offset(), layout.shape.layout.size());
      gapBytes += layout.ownsBytes() ? layout.shape.gapBytes() : 0;
    }
    for (Slot slot : layout.hasParts() ? layout.shape.members : List.<Slot>of()) {
      boolean holdsParts =
          slot.isStored() && slot.kind() == Kind.LAYOUT && layout.shape.nestedIn(slot).hasParts;
      if (holdsParts || (slot.isPart() && slot.part().in().isEmpty())) {
        account(layout.child(slot));
      }
    }
  }

  /** Returns whether a list's elements own all its bytes, so that it need not be walked. */
  private static boolean isSolid(PartList list) {
    Slot slot = list.slot();
    return list.strideInBits().isPresent()
        && (slot.kind() != Kind.LAYOUT
            || (!list.holdsParts()
                && !slot.layout().holdsMagic()
                && list.strideInBits().getAsLong() == (long) slot.layout().size() * Byte.SIZE));
  }

  private void claim(Node node, long start, long size) {
    if (size == 0 || !node.ownsBytes()) {
      return;
    }
    long end = start + size;
    long from = start;
    long to = end;
    long shared = 0;
    long firstShared = end;
    for (Map.Entry<Long, Long> run = owned.floorEntry(end);
        run != null && run.getValue() >= start;
        run = owned.floorEntry(end)) {
      long overlap = Math.min(end, run.getValue()) - Math.max(start, run.getKey());
      shared += overlap;
      firstShared = overlap > 0 ? Math.max(start, run.getKey()) : firstShared;
      from = Math.min(from, run.getKey());
      to = Math.max(to, run.getValue());
      owned.remove(run.getKey());
    }
    owned.put(from, to);
    if (shared > 0) {
      note(
          node,
          "another part owns " + Phrases.bytes(shared) + " of it too, from offset " + firstShared);
    }
  }

  private void note(Node node, String text) {
    notes.accept(new Finding(node, Finding.Subject.OWNED_TWICE, false, node.path() + ": " + text));
  }
}
