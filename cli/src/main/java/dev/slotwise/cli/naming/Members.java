package dev.slotwise.cli.naming;

import com.sun.source.tree.AnnotationTree;
import com.sun.source.tree.ClassTree;
import com.sun.source.tree.ExpressionTree;
import com.sun.source.tree.MethodTree;
import com.sun.source.tree.ParameterizedTypeTree;
import com.sun.source.tree.Tree;
import com.sun.source.tree.VariableTree;
import com.sun.source.tree.WildcardTree;
import dev.slotwise.schema.Kind;
import dev.slotwise.schema.Layout;
import dev.slotwise.schema.QualifiedName;
import dev.slotwise.schema.Slot;
import dev.slotwise.schema.text.Escapes;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** Adds members to a type in a source file, in the style of those that it has. */
record Members(JavaText java, QualifiedName name) {
  private static final Pattern UP_TO_BRACE = Pattern.compile("(?://.*|/\\*(?s:.*?)\\*/|[^{])*+\\{");
  private static final Pattern BLANK_LINE = Pattern.compile("(?>\\R)[ \\t]*(?>\\R)");

  /** Adds a method for a slot or part of a layout, before the first that lies later in the file. */
  void add(Declaration declaration, Slot slot, Layout layout) throws IOException {
    List<? extends Tree> members = java.type(name).getMembers();
    List<MethodTree> placed = new ArrayList<>();
    Optional<MethodTree> next = Optional.empty();
    for (MethodTree method : JavaText.only(MethodTree.class, members).toList()) {
      Optional<Slot> its =
          layout.members().stream()
              .filter(
                  member ->
                      member.isStored()
                          && method.getBody() == null
                          && method.getName().contentEquals(member.name()))
              .findFirst();
      if (its.isPresent()) {
        placed.add(method);
        next = next.isEmpty() && liesBefore(slot, its.get()) ? Optional.of(method) : next;
      }
    }
    Optional<MethodTree> neighbour =
        placed.isEmpty()
            ? Optional.empty()
            : Optional.of(next.orElse(placed.get(placed.size() - 1)));
    int index =
        neighbour.isPresent()
            ? members.indexOf(neighbour.get()) + (next.isPresent() ? 0 : 1)
            : (int) members.stream().takeWhile(VariableTree.class::isInstance).count();
    boolean oneLine = neighbour.map(this::isOnOneLine).orElse(true);
    insert(
        index,
        inStyle(declaration, slot, placed).lines(oneLine),
        neighbour.map(method -> isSpaced(method, placed)).orElse(true));
  }

  /** Adds a type with no members, as the last member. */
  void addType(String annotation, String head) throws IOException {
    insert(java.type(name).getMembers().size(), List.of(annotation, head + " {}"), true);
  }

  /** Annotates the type itself, after its other annotations and under a comment. */
  void annotate(String comment, String annotation) throws IOException {
    ClassTree type = java.type(name);
    List<? extends AnnotationTree> others = type.getModifiers().getAnnotations();
    String newLine = java.eol() + java.indentAt(java.start(type));
    String text =
        (comment.isEmpty() ? "" : "// " + Escapes.javadoc(comment) + newLine) + annotation;
    if (others.isEmpty()) {
      java.splice(java.start(type), java.start(type), text + newLine);
    } else {
      int after = java.end(others.get(others.size() - 1));
      int at = java.lineEndAfter(after).orElse(after);
      java.splice(at, at, newLine + text);
    }
  }

  /** Adds an element, such as {@code partial = true}, to the type's {@code @Layout}. */
  void addToLayout(String element) throws IOException {
    List<? extends ExpressionTree> elements =
        java.type(name).getModifiers().getAnnotations().stream()
            .filter(given -> JavaText.isOurs(given, "Layout"))
            .findFirst()
            .orElseThrow(java::changed)
            .getArguments();
    int at = java.end(elements.get(elements.size() - 1));
    java.splice(at, at, ", " + element);
  }

  /** Makes a method that holds a layout return another. */
  void retype(String method, String type) throws IOException {
    Tree held =
        JavaText.only(MethodTree.class, java.type(name).getMembers())
            .filter(found -> found.getName().contentEquals(method) && found.getBody() == null)
            .findFirst()
            .orElseThrow(java::changed)
            .getReturnType();
    while (held instanceof ParameterizedTypeTree || held instanceof WildcardTree) {
      held =
          held instanceof ParameterizedTypeTree outer
              ? outer.getTypeArguments().get(0)
              : ((WildcardTree) held).getBound();
    }
    java.splice(java.start(held), java.end(held), type);
  }

  private static boolean liesBefore(Slot slot, Slot other) {
    if (slot.isPart() || other.isPart()) {
      return !slot.isPart();
    }
    return slot.span().offset() != other.span().offset()
        ? slot.span().offset() < other.span().offset()
        : !slot.overlay()
            && Long.compareUnsigned(slot.mask().orElse(0), other.mask().orElse(0)) < 0;
  }

  /**
   * Leaves out a sign that is the interface's default, and writes the offset in hex if the others
   * are.
   */
  private Declaration inStyle(Declaration plain, Slot slot, List<MethodTree> others) {
    List<String> annotations = new ArrayList<>(plain.annotations());
    if (slot.kind() == Kind.INTEGER
        && !slot.isBitField()
        && slot.width().bits() < slot.primitive().bits()) {
      java.type(name).getModifiers().getAnnotations().stream()
          .filter(given -> JavaText.isOurs(given, "Signed") || JavaText.isOurs(given, "Unsigned"))
          .forEach(given -> annotations.remove(java.textOf(given)));
    }
    others.stream()
        .flatMap(method -> method.getModifiers().getAnnotations().stream())
        .flatMap(given -> JavaText.element(given, "offset").stream())
        .findFirst()
        .ifPresent(
            model ->
                annotations.replaceAll(
                    text ->
                        text.replaceFirst(
                            "(?<=\\(offset = )\\d+",
                            java.numberLike(model, slot.span().offset()))));
    return new Declaration(plain.doc(), annotations, plain.method());
  }

  private boolean isOnOneLine(MethodTree method) {
    return java.lineStart(java.start(method)) == java.lineStart(java.start(method.getReturnType()));
  }

  /** Returns whether a blank line parts a method from the one before it, or else from the next. */
  private boolean isSpaced(MethodTree method, List<MethodTree> placed) {
    int later = Math.max(1, placed.indexOf(method));
    return placed.size() == 1
        || BLANK_LINE
            .matcher(java.text())
            .region(java.end(placed.get(later - 1)), java.start(placed.get(later)))
            .find();
  }

  /** Inserts right after the member before, so that the next keeps its Javadoc and comments. */
  private void insert(int index, List<String> lines, boolean spaced) throws IOException {
    ClassTree type = java.type(name);
    List<? extends Tree> members = type.getMembers();
    String eol = java.eol();
    String indent = indentIn(type);
    String text = lines.stream().map(line -> eol + indent + line).collect(Collectors.joining());
    int after = index == 0 ? afterBrace(type) : java.end(members.get(index - 1));
    OptionalInt lineEnd = java.lineEndAfter(after);
    int at = lineEnd.orElse(after);
    boolean blankFollows = java.skip(BLANK_LINE, at) > at;
    boolean blankBefore = index == 0 ? blankFollows && !members.isEmpty() : spaced;
    boolean blankAfter = spaced && index < members.size() && !blankFollows;
    text = (blankBefore ? eol : "") + text + (blankAfter ? eol : "");
    if (lineEnd.isPresent()) {
      java.splice(at, at, text);
    } else {
      java.splice(
          at,
          java.afterSpaces(at),
          text + eol + (index < members.size() ? indent : java.indentAt(java.start(type))));
    }
  }

  private int afterBrace(ClassTree type) {
    return java.skip(UP_TO_BRACE, Math.max(java.start(type), java.end(type.getModifiers())));
  }

  private String indentIn(ClassTree type) {
    return indentOfMembers(type)
        .orElseGet(
            () ->
                java.indentAt(java.start(type))
                    + JavaText.only(ClassTree.class, java.unit().getTypeDecls())
                        .flatMap(top -> indentOfMembers(top).stream())
                        .findFirst()
                        .orElse("  "));
  }

  private Optional<String> indentOfMembers(ClassTree type) {
    return type.getMembers().stream()
        .map(java::start)
        .filter(start -> java.lineStart(start) >= afterBrace(type))
        .map(java::indentAt)
        .findFirst();
  }
}
