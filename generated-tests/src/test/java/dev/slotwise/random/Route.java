package dev.slotwise.random;

import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** A path in an expression, such as {@code a.b[i].c}. Its last slot may lack some indexes. */
record Route(List<Link> links) {
  static final Route EMPTY = new Route(List.of());

  /** One slot on the way. */
  record Link(Claim.Slot slot, List<Expr> indexes) {
    /** Returns the number of elements that the indexes leave to choose from. */
    int elementsLeft() {
      return slot.counts().stream().skip(indexes.size()).reduce(1, Math::multiplyExact);
    }

    /** Returns the bytes of those elements. */
    int size() {
      return slot.encoding().cell().bytesFor(elementsLeft());
    }
  }

  Route then(Link next) {
    return new Route(Stream.concat(links.stream(), Stream.of(next)).toList());
  }

  Link last() {
    return links.get(links.size() - 1);
  }

  List<Expr> indexes() {
    return links.stream().flatMap(link -> link.indexes().stream()).toList();
  }

  /** Returns the layout that the route leads into, which must be there. */
  Instance enter(Scope scope) {
    return links.isEmpty() ? scope.instance() : reach(scope).inside().orElseThrow();
  }

  /** Returns the first element that the route names, which must be there. */
  Leaf reach(Scope scope) {
    Leaf leaf = locate(scope);
    FileError.unless(leaf.isPresent(scope.bytes()));
    return leaf;
  }

  /** Returns that element, without asking its own condition. */
  Leaf locate(Scope scope) {
    Link last = last();
    int element = 0;
    for (int d = 0; d < last.indexes().size(); d++) {
      int count = last.slot().counts().get(d);
      element = element * count + scope.place(last.indexes().get(d), 0, count - 1);
    }
    Instance owner = new Route(links.subList(0, links.size() - 1)).enter(scope);
    return new Leaf(owner, last.slot(), element * last.elementsLeft());
  }

  String text() {
    return links.stream()
        .map(
            link ->
                link.indexes().stream()
                    .map(index -> "[" + index.text() + "]")
                    .collect(Collectors.joining("", link.slot().name(), "")))
        .collect(Collectors.joining("."));
  }
}
