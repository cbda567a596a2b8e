package dev.slotwise.schema.rules;

import dev.slotwise.schema.Layout;
import dev.slotwise.schema.Slot;
import dev.slotwise.schema.rules.Needs.Aspect;
import dev.slotwise.schema.rules.Needs.Question;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * No part needs its own place to be placed, and no value needs itself by way of a part. A layout
 * may still hold itself, since each level then lies deeper in the file; but no expression may lead
 * round that circle.
 */
final class PartCircles {
  static final String FOR_VALUES =
      "Compute it from stored values. For one that builds on itself from level to level, pass it down as a @Given, or write a default method.";

  private final Map<String, Needs> known = new HashMap<>();
  private final Layout layout;

  private PartCircles(Layout layout) {
    this.layout = layout;
  }

  static Optional<Problem> check(Layout layout) {
    PartCircles circles = new PartCircles(layout);
    // Parts come before values, since a circle through both is easier to see at the part.
    List<Question> questions = new ArrayList<>(List.of(Question.of(layout, Aspect.ORDER)));
    for (Slot part : layout.parts()) {
      Stream.of(Aspect.PRESENCE, Aspect.START, Aspect.VALUE, Aspect.EXTENT)
          .forEach(aspect -> questions.add(Question.of(layout, part, aspect)));
    }
    layout.overlays().forEach(slot -> questions.add(Question.of(layout, slot, Aspect.PRESENCE)));
    layout.derived().forEach(value -> questions.add(Question.of(layout, value, Aspect.VALUE)));
    return questions.stream()
        .flatMap(
            start ->
                circles
                    .circleFrom(start)
                    .filter(way -> !circles.isLeftToAnother(start, way))
                    .map(way -> circles.describe(start, way))
                    .stream())
        .findFirst();
  }

  /** Returns what lies on the shortest way from a question's expressions back to that question. */
  private Optional<List<Question>> circleFrom(Question start) {
    Map<String, Question> cameFrom = new HashMap<>();
    Deque<Question> waiting = new ArrayDeque<>(List.of(start));
    while (!waiting.isEmpty() && !cameFrom.containsKey(start.key())) {
      Question last = waiting.remove();
      for (Question next :
          last.key().equals(start.key()) ? needsOf(start).named : stepsFrom(last)) {
        if (cameFrom.putIfAbsent(next.key(), last) == null) {
          waiting.add(next);
        }
      }
    }
    Deque<Question> way = new ArrayDeque<>();
    for (Question step = cameFrom.get(start.key()); step != null; step = cameFrom.get(step.key())) {
      if (step.key().equals(start.key())) {
        return Optional.of(List.copyOf(way));
      }
      way.addFirst(step);
    }
    return Optional.empty();
  }

  private List<Question> stepsFrom(Question question) {
    Needs needs = needsOf(question);
    return Stream.of(needs.named.stream(), needs.implied.stream(), asRefined(question).stream())
        .flatMap(steps -> steps)
        .toList();
  }

  /** A given of a parent's type may be this layout, whose narrower parts may need more. */
  private Optional<Question> asRefined(Question question) {
    return layout.parents().contains(question.layout().name())
        ? layout.parts().stream()
            .filter(part -> question.member().map(Slot::name).equals(Optional.of(part.name())))
            .findFirst()
            .map(part -> Question.of(layout, part, question.aspect()))
        : Optional.empty();
  }

  /**
   * A circle through the expressions of several layouts is one mistake. So it is left to the one
   * whose name comes first, unless only this refinement can see it.
   */
  private boolean isLeftToAnother(Question start, List<Question> way) {
    boolean isLeft = false;
    for (int i = 0; i < way.size(); i++) {
      Question step = way.get(i);
      String next = (i + 1 < way.size() ? way.get(i + 1) : start).key();
      if (asRefined(step).map(Question::key).equals(Optional.of(next))) {
        return false;
      }
      isLeft |=
          step.layout().name().toString().compareTo(layout.name().toString()) < 0
              && needsOf(step).named.stream().anyMatch(named -> named.key().equals(next));
    }
    return isLeft;
  }

  private Needs needsOf(Question question) {
    return known.computeIfAbsent(question.key(), key -> Needs.of(question));
  }

  private Problem describe(Question start, List<Question> way) {
    List<String> others =
        way.stream()
            .filter(step -> step.member().isPresent())
            .map(this::nameOf)
            .filter(name -> !start.member().map(Slot::name).equals(Optional.of(name)))
            .distinct()
            .toList();
    String through = others.isEmpty() ? "." : ", through " + String.join(" and ", others) + ".";
    if (start.member().isEmpty()) {
      return new Problem(
          ErrorCode.EXPRESSION,
          Site.of(layout),
          "The bigEndianWhen of "
              + layout.name().localName()
              + " needs the byte order that it decides"
              + through,
          "Read only givens, and slots of one byte or with an order of their own.");
    }
    Slot member = start.member().get();
    Annotation annotation =
        member.isDerived()
            ? Annotation.DERIVED
            : start.aspect() == Aspect.PRESENCE ? Annotation.WHEN : Annotation.PART;
    Optional<String> holder = descentIn(start, way);
    if (!member.isPart()) {
      return problem(
          member,
          annotation,
          "The " + annotation + " of " + member.name() + " needs its own value" + through,
          FOR_VALUES);
    }
    if (holder.isPresent()) {
      return problem(
          member,
          annotation,
          "%s depends on the end of %s, which holds %s again, so the work would double with each level of a file."
              .formatted(member.name(), holder.get(), layout.name().localName()),
          "Give %s a size, or move %s and the parts that it reads into a layout of their own."
              .formatted(holder.get(), member.name()));
    }
    return problem(
        member,
        annotation,
        member.name() + " cannot be placed without its own place" + through,
        "Place it by what lies before it: slots, givens, earlier parts, or rest(). A list's with may read earlier elements by their index.");
  }

  /** Returns the part whose layout is measured, if the way only ever leads down into the file. */
  private Optional<String> descentIn(Question start, List<Question> way) {
    if (Stream.concat(Stream.of(start), way.stream())
        .flatMap(step -> needsOf(step).named.stream())
        .flatMap(named -> named.member().stream())
        .anyMatch(member -> member.isGiven() && member.linked().isPresent())) {
      return Optional.empty();
    }
    return IntStream.range(1, way.size())
        .filter(i -> way.get(i).aspect() == Aspect.TAIL)
        .mapToObj(i -> nameOf(way.get(i - 1)))
        .findFirst();
  }

  private String nameOf(Question question) {
    String name = question.member().orElseThrow().name();
    return question.layout().name().equals(layout.name())
        ? name
        : question.layout().name().localName() + "." + name;
  }

  private static Problem problem(Slot member, Annotation annotation, String fault, String remedy) {
    return Problem.at(member, annotation, ErrorCode.EXPRESSION, fault, remedy);
  }
}
