package dev.slotwise.cli.naming;

import com.sun.source.tree.AnnotationTree;
import com.sun.source.tree.AssignmentTree;
import com.sun.source.tree.ExpressionTree;
import com.sun.source.tree.NewArrayTree;
import dev.slotwise.cli.layouts.SourceType;
import dev.slotwise.schema.Span;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.ToIntFunction;
import java.util.regex.Pattern;

/** Takes bytes out of the {@code @Gap} annotations of a type. */
record GapSplitter(JavaText java, SourceType type) {
  private static final Pattern COMMA = Pattern.compile("\\s*,[ \\t]*");

  /** An annotation, and the {@code @Gap.List} that it is written in. */
  private record Written(
      AnnotationTree gap, Optional<AnnotationTree> list, List<AnnotationTree> siblings) {}

  void remove(Span taken) throws IOException {
    // From the last, so that those still to do keep their numbers.
    if (written().size() != type.gaps().size()) {
      throw java.changed();
    }
    for (int i = type.gaps().size() - 1; i >= 0; i--) {
      Span gap = type.gaps().get(i);
      if (gap.overlaps(taken)) {
        replace(written().get(i), gap, gap.without(List.of(taken)));
      }
    }
  }

  private List<Written> written() {
    List<Written> found = new ArrayList<>();
    for (AnnotationTree annotation : java.type(type.name()).getModifiers().getAnnotations()) {
      if (JavaText.isOurs(annotation, "Gap")) {
        found.add(new Written(annotation, Optional.empty(), List.of()));
      } else if (JavaText.isOurs(annotation, "Gap.List") || JavaText.isOurs(annotation, "List")) {
        List<AnnotationTree> gaps = new ArrayList<>();
        for (ExpressionTree argument : annotation.getArguments()) {
          ExpressionTree value = JavaText.element(annotation, "value").orElse(argument);
          JavaText.only(
                  AnnotationTree.class,
                  value instanceof NewArrayTree array ? array.getInitializers() : List.of(value))
              .filter(inner -> JavaText.isOurs(inner, "Gap"))
              .forEach(gaps::add);
        }
        gaps.forEach(gap -> found.add(new Written(gap, Optional.of(annotation), gaps)));
      }
    }
    return found;
  }

  private void replace(Written written, Span old, List<Span> left) throws IOException {
    if (left.isEmpty()) {
      delete(written);
      return;
    }
    int start = java.start(written.gap);
    int end = java.end(written.gap);
    String first = resized(written.gap, old, left.get(0));
    if (left.size() == 1) {
      java.splice(start, end, first);
      return;
    }
    String second = resized(written.gap, old, left.get(1));
    String between = java.startsLine(start) ? java.eol() + java.indentAt(start) : " ";
    if (written.list.isPresent()) {
      boolean hasBraces =
          java.text().substring(java.start(written.list.get()), start).contains("{");
      String both = first + "," + between + second;
      java.splice(start, end, hasBraces ? both : "{" + both + "}");
    } else if (first.contains("Offsets.")) {
      // javac takes a generated constant in a repeated annotation only if the list is written out.
      java.splice(
          start,
          end,
          "@%s.List({%s, %s})".formatted(written.gap.getAnnotationType(), first, second));
    } else {
      int after = java.startsLine(start) ? java.lineEndAfter(end).orElse(end) : end;
      java.splice(start, after, first + java.text().substring(end, after) + between + second);
    }
  }

  /** Returns the annotation's text with other numbers. One that stays keeps its spelling. */
  private String resized(AnnotationTree gap, Span old, Span now) {
    StringBuilder text = new StringBuilder(java.textOf(gap));
    List<AssignmentTree> elements =
        JavaText.only(AssignmentTree.class, gap.getArguments()).toList();
    for (int i = elements.size() - 1; i >= 0; i--) {
      ExpressionTree value = elements.get(i).getExpression();
      ToIntFunction<Span> number =
          elements.get(i).getVariable().toString().equals("offset") ? Span::offset : Span::size;
      if (number.applyAsInt(old) != number.applyAsInt(now)) {
        text.replace(
            java.start(value) - java.start(gap),
            java.end(value) - java.start(gap),
            java.numberLike(value, number.applyAsInt(now)));
      }
    }
    return text.toString();
  }

  private void delete(Written written) throws IOException {
    AnnotationTree whole = written.siblings.size() == 1 ? written.list.orElseThrow() : written.gap;
    int start = java.start(whole);
    int end = written.siblings.size() > 1 ? java.skip(COMMA, java.end(whole)) : java.end(whole);
    int index = written.siblings.indexOf(written.gap);
    if (index > 0 && end == java.end(whole)) {
      // The last of a list takes the comma before it along, unless a comment lies in the way.
      int previous = java.end(written.siblings.get(index - 1));
      if (java.text().substring(previous, start).strip().equals(",")) {
        java.splice(previous, end, "");
        return;
      }
    }
    end = java.afterSpaces(end);
    if (!java.text().startsWith(java.eol(), end)) {
      java.splice(start, end, "");
    } else if (java.startsLine(start)) {
      java.splice(java.lineStart(start), end + java.eol().length(), "");
    } else {
      java.splice(java.text().substring(0, start).stripTrailing().length(), end, "");
    }
  }
}
