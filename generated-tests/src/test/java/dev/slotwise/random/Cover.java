package dev.slotwise.random;

import java.util.List;
import java.util.stream.IntStream;

/** The bytes that a digest takes. */
sealed interface Cover {
  String text();

  /** Returns their offsets in the root. */
  IntStream offsetsIn(Scope scope);

  /** Returns offsets in the layout, among which they lie whatever the file holds. */
  IntStream window();

  List<Expr> operands();

  /** Those of a slot, or of a part of one. */
  record Named(Route route) implements Cover {
    @Override
    public String text() {
      return route.text();
    }

    @Override
    public IntStream offsetsIn(Scope scope) {
      int start = route.reach(scope).offset();
      return IntStream.range(start, start + route.last().size());
    }

    @Override
    public IntStream window() {
      return route.links().get(0).slot().offsets();
    }

    @Override
    public List<Expr> operands() {
      return route.indexes();
    }
  }

  /** Those between two offsets, which are drawn so that they stay within two fixed ones. */
  record Between(Expr from, Expr to, int least, int most) implements Cover {
    static Between fixed(int from, int to) {
      return new Between(Expr.Fixed.of(from), Expr.Fixed.of(to), from, to);
    }

    @Override
    public String text() {
      return from.text() + ", " + to.text();
    }

    @Override
    public IntStream offsetsIn(Scope scope) {
      int size = scope.instance().layout().size();
      int first = scope.place(from, 0, size);
      return IntStream.range(first, scope.place(to, first, size))
          .map(offset -> scope.instance().start() + offset);
    }

    @Override
    public IntStream window() {
      return IntStream.range(least, most);
    }

    @Override
    public List<Expr> operands() {
      return List.of(from, to);
    }
  }
}
