package dev.slotwise.schema.rules;

import dev.slotwise.schema.Layout;
import dev.slotwise.schema.Slot;
import dev.slotwise.schema.rules.Needs.Aspect;
import dev.slotwise.schema.rules.Needs.Question;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;

/**
 * No part needs its own place to be placed. A layout may still hold itself, since each level then
 * lies deeper in the file; but no expression may lead round that circle.
 */
final class PartCircles {
  private static final List<Aspect> OF_PARTS =
      List.of(Aspect.PRESENCE, Aspect.START, Aspect.VALUE, Aspect.EXTENT);

  private final Map<String, Needs> known = new HashMap<>();

  private PartCircles() {}

  static Optional<Problem> check(Layout layout) {
    PartCircles circles = new PartCircles();
    return Stream.concat(
            Stream.of(Question.of(layout, Aspect.ORDER)),
            layout.parts().stream()
                .flatMap(
                    part -> OF_PARTS.stream().map(aspect -> Question.of(layout, part, aspect))))
        .flatMap(
            question -> circles.circleFrom(question).map(way -> describe(question, way)).stream())
        .findFirst();
  }

  /** Returns the shortest way from what a question's expressions name back to that question. */
  private Optional<List<Question>> circleFrom(Question start) {
    Set<String> seen = new HashSet<>();
    Deque<List<Question>> ways = new ArrayDeque<>();
    needsOf(start).named.forEach(first -> ways.add(List.of(first)));
    while (!ways.isEmpty()) {
      List<Question> way = ways.remove();
      Question last = way.get(way.size() - 1);
      if (last.key().equals(start.key())) {
        return Optional.of(way);
      }
      if (seen.add(last.key())) {
        Stream.concat(needsOf(last).named.stream(), needsOf(last).implied.stream())
            .forEach(next -> ways.add(Stream.concat(way.stream(), Stream.of(next)).toList()));
      }
    }
    return Optional.empty();
  }

  private Needs needsOf(Question question) {
    return known.computeIfAbsent(question.key(), key -> Needs.of(question));
  }

  private static Problem describe(Question start, List<Question> way) {
    Layout layout = start.layout();
    List<String> others =
        way.stream()
            .filter(step -> step.member().isPresent())
            .map(
                step ->
                    (step.layout().name().equals(layout.name())
                            ? ""
                            : step.layout().name().localName() + ".")
                        + step.member().orElseThrow().name())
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
    Slot part = start.member().get();
    return Problem.at(
        part,
        start.aspect() == Aspect.PRESENCE ? Annotation.WHEN : Annotation.PART,
        ErrorCode.EXPRESSION,
        part.name() + " cannot be placed without its own place" + through,
        "Place it by what lies before it: slots, givens, earlier parts, or rest().");
  }
}
