package dev.slotwise.convert.imports.c;

import java.math.BigInteger;
import java.util.List;
import java.util.Optional;

/**
 * What we use of a node in clang's syntax tree.
 *
 * @param astClass what it is, such as {@code FieldDecl}
 * @param type its type, as clang spells it
 * @param target the name of the declaration that a type refers to
 * @param keyword {@code struct} or {@code union}
 * @param number the length of an array, or the value of a constant
 */
record Node(
    String astClass,
    String name,
    String type,
    String target,
    String keyword,
    Optional<BigInteger> number,
    boolean isComplete,
    boolean isBitField,
    Extent extent,
    List<Node> inner) {
  List<Node> all(String innerClass) {
    return inner.stream().filter(node -> node.astClass.equals(innerClass)).toList();
  }

  /** Returns the type that this node is made of or stands for. */
  Optional<Node> innerType() {
    return inner.stream()
        .filter(node -> node.astClass.endsWith("Type"))
        .reduce((first, second) -> second);
  }
}
