package dev.slotwise.cli.inspector.view;

import dev.slotwise.cli.layouts.Framing;
import dev.slotwise.cli.listing.TextChanges;
import dev.slotwise.inspect.Document;
import dev.slotwise.inspect.Node;
import dev.slotwise.inspect.ValueNode;
import dev.slotwise.inspect.query.Change;
import dev.slotwise.inspect.query.Differ;
import dev.slotwise.inspect.query.Leftovers;
import dev.slotwise.inspect.value.Hex;
import dev.slotwise.schema.Layout;
import dev.slotwise.schema.text.Phrases;
import java.util.List;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.function.Consumer;

/** What differs from the compared version to the one that is shown, at the places of the latter. */
public record Changes(List<Entry> changes, boolean more) {
  private static final int MOST = 2_000;
  private static final int BYTES_SHOWN = 16;

  /** One change. Unnamed bytes have no id. */
  public record Entry(
      Optional<String> id, String path, long offset, long size, String before, String after) {}

  public static Changes of(Scene scene) {
    Enough<Entry> found = new Enough<>(MOST);
    boolean isWhole =
        scene
            .against()
            .map(earlier -> found.gather(() -> compare(scene.shown(), earlier, found::add)))
            .orElse(true);
    return new Changes(found.items(), !isWhole);
  }

  /** The shown document goes first, since a change gives the offsets of that one. */
  private static void compare(Document shown, Document earlier, Consumer<Entry> entries) {
    Layout layout = shown.root().layout();
    Document comparable = earlier;
    if (!layout.name().equals(earlier.root().layout().name())
        || layout.size() != earlier.root().layout().size()) {
      Layout common = Framing.oneGap(Math.min(shown.bytes().size(), earlier.bytes().size()));
      shown = Document.of(common, shown.bytes());
      comparable = Document.of(common, earlier.bytes());
    }
    Differ.forEachChange(
        shown.root(),
        comparable.root(),
        change ->
            change.visit(
                value -> entries.accept(entryOf(value)),
                unnamed ->
                    entries.accept(
                        new Entry(
                            Optional.empty(),
                            unnamed.path().toString(),
                            unnamed.offset(),
                            unnamed.before().limit(),
                            Hex.start(unnamed.after(), BYTES_SHOWN),
                            Hex.start(unnamed.before(), BYTES_SHOWN))),
                part ->
                    entries.accept(
                        entryOf(
                            part.before(),
                            TextChanges.stateOf(part.after()),
                            TextChanges.stateOf(part.before())))));
    String before = Phrases.bytes(earlier.bytes().size());
    String after = Phrases.bytes(shown.bytes().size());
    Leftovers.firstChange(shown, comparable)
        .ifPresent(
            offset ->
                entries.accept(
                    new Entry(
                        Optional.empty(),
                        "(bytes that nothing describes)",
                        offset,
                        1,
                        "a file of " + before,
                        "a file of " + after)));
  }

  private static Entry entryOf(Change.OfValue change) {
    ValueNode now = change.before();
    ValueNode earlier = change.after();
    OptionalLong first = now.mismatch(earlier, 0);
    if (!now.display().equals(earlier.display()) || first.isEmpty()) {
      return entryOf(now, earlier.display(), now.display());
    }
    // The value hides the change, which lies after a NUL or far into many bytes.
    long at = first.getAsLong();
    return new Entry(
        Optional.empty(),
        now.path().toString(),
        now.offset() + at,
        1,
        Hex.start(earlier.bytes(at, BYTES_SHOWN + 1), BYTES_SHOWN),
        Hex.start(now.bytes(at, BYTES_SHOWN + 1), BYTES_SHOWN));
  }

  private static Entry entryOf(Node node, String before, String after) {
    return new Entry(
        Optional.of(Nodes.idOf(node)).filter(id -> node.applies()),
        node.path().toString(),
        node.offset(),
        node.size(),
        before,
        after);
  }
}
