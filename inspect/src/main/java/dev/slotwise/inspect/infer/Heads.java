package dev.slotwise.inspect.infer;

import dev.slotwise.inspect.ArrayNode;
import dev.slotwise.inspect.Document;
import dev.slotwise.inspect.LayoutNode;
import dev.slotwise.inspect.Node;
import dev.slotwise.inspect.NodePath;
import dev.slotwise.inspect.Records;
import dev.slotwise.inspect.Walk;
import dev.slotwise.inspect.detect.Samples;
import dev.slotwise.schema.Kind;
import dev.slotwise.schema.Layout;
import dev.slotwise.schema.QualifiedName;
import dev.slotwise.schema.Slot;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Consumer;
import java.util.stream.Collectors;

/** Finds, in some documents of one layout, the heads of each layout that has gaps. */
final class Heads {
  private final List<Document> documents;
  private final Map<QualifiedName, Set<QualifiedName>> below = new HashMap<>();

  Heads(List<Document> documents) {
    this.documents = documents;
  }

  /** Returns the layout to refine, which for records in a row is that of one record. */
  Layout root() {
    Layout whole = documents.get(0).root().layout();
    return Records.recordOf(whole).orElse(whole);
  }

  int differentFiles() {
    return (int)
        documents.stream()
            .map(
                document ->
                    document
                        .bytes()
                        .read(document.root().offset(), (int) Inference.sizeOf(document)))
            .distinct()
            .count();
  }

  /** Returns the first place of each layout that has gaps, and of some others. */
  List<LayoutNode> withGaps(Set<QualifiedName> others) {
    Map<QualifiedName, LayoutNode> first = new LinkedHashMap<>();
    Set<QualifiedName> unseen =
        root().withAllNested().stream()
            .filter(layout -> !layout.unnamed().isEmpty() || others.contains(layout.name()))
            .map(Layout::name)
            .collect(Collectors.toCollection(HashSet::new));
    forEach(
        unseen,
        node -> {
          first.put(node.layout().name(), node);
          unseen.remove(node.layout().name());
        });
    return List.copyOf(first.values());
  }

  /** Returns the heads of all places that have the same layout, and the same byte order. */
  Rows like(LayoutNode first) {
    Layout layout = first.layout();
    return action ->
        forEach(
            Set.of(layout.name()),
            node -> {
              if (node.layout().order().equals(layout.order())) {
                action.accept(node.headBytes());
              }
            });
  }

  /** Returns some of those heads. Those of whole files come with the lengths of the files. */
  Samples sample(LayoutNode first) {
    if (!(first.path() instanceof NodePath.Root)) {
      return like(first).sample();
    }
    return Samples.ofHeads(
            documents.stream().map(document -> document.root().headBytes()).toList(),
            documents.stream().map(document -> document.bytes().size()).toList())
        .distinct();
  }

  private void forEach(Set<QualifiedName> wanted, Consumer<LayoutNode> action) {
    for (Document document : documents) {
      search(document.root(), new Walk(document.root()), wanted, action);
    }
  }

  private void search(
      Node node, Walk walk, Set<QualifiedName> wanted, Consumer<LayoutNode> action) {
    if (!node.applies()) {
      return;
    }
    if (node instanceof ArrayNode array) {
      walk.enter(
          array,
          () -> {
            for (int index = 0; leadsTo(array.slot(), wanted) && array.has(index); index++) {
              search(array.element(index), walk, wanted, action);
            }
          });
    } else if (node instanceof LayoutNode place) {
      walk.enter(
          place,
          () -> {
            Layout layout = place.layout();
            if (wanted.contains(layout.name()) && Records.recordOf(layout).isEmpty()) {
              action.accept(place);
            }
            for (List<Slot> members : List.of(layout.slots(), layout.parts())) {
              for (Slot member : members) {
                if (leadsTo(member, wanted)) {
                  search(place.child(member), walk, wanted, action);
                }
              }
            }
          });
    }
  }

  private boolean leadsTo(Slot member, Set<QualifiedName> wanted) {
    return member.kind() == Kind.LAYOUT
        && !Collections.disjoint(
            below.computeIfAbsent(
                member.layout().name(),
                name ->
                    member.layout().reachable(Slot::isStored).stream()
                        .map(Layout::name)
                        .collect(Collectors.toSet())),
            wanted);
  }
}
