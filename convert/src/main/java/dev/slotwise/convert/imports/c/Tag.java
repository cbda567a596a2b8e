package dev.slotwise.convert.imports.c;

import java.util.List;
import java.util.Optional;

/** The definition of a struct, union or enum. Two are equal only if they are the same. */
final class Tag {
  /**
   * A member of a struct or union.
   *
   * @param defined the type that its declaration defines, as in {@code struct { int x; } point;}
   */
  record Field(Node node, Optional<Tag> defined) {
    String name() {
      return node.name();
    }

    /** Returns whether this is a struct or union whose members count as its holder's. */
    boolean isAnonymous() {
      return name().isEmpty() && !node.isBitField();
    }
  }

  private final Node node;
  private final List<Field> fields;
  private Optional<Node> typedef = Optional.empty();

  Tag(Node node, List<Field> fields) {
    this.node = node;
    this.fields = fields;
  }

  Node node() {
    return node;
  }

  List<Field> fields() {
    return fields;
  }

  List<Node> constants() {
    return node.all("EnumConstantDecl");
  }

  boolean isEnum() {
    return node.astClass().equals("EnumDecl");
  }

  boolean isUnion() {
    return node.keyword().equals("union");
  }

  /** Takes the name of a typedef, unless it has one. */
  void nameBy(Node declaration) {
    typedef = typedef.or(() -> Optional.of(declaration));
  }

  /** Returns the name that C code knows it by, which is empty if it has none. */
  String name() {
    return typedef.orElse(node).name();
  }

  /** Returns where it is declared, together with a typedef around it. */
  Extent extent() {
    return typedef.orElse(node).extent();
  }
}
