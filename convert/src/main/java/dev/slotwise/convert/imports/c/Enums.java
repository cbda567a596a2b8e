package dev.slotwise.convert.imports.c;

import dev.slotwise.convert.imports.Name;
import dev.slotwise.convert.imports.Names;
import dev.slotwise.schema.CodeRange;
import dev.slotwise.schema.Enumeration;
import dev.slotwise.schema.IntegerWidth;
import dev.slotwise.schema.Limits;
import dev.slotwise.schema.Position;
import dev.slotwise.schema.QualifiedName;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.stream.Collectors;

/** Makes one Java enum of each C enum. */
final class Enums {
  private final Measures measures;
  private final Sources sources;
  private final TypeNames typeNames;
  private final Map<Tag, Enumeration> made = new HashMap<>();

  Enums(Measures measures, Sources sources, TypeNames typeNames) {
    this.measures = measures;
    this.sources = sources;
    this.typeNames = typeNames;
  }

  /** Returns why an integer of this width cannot be read as the enum, if it cannot. */
  Optional<String> obstacle(Tag tag, IntegerWidth width) {
    if (tag.constants().stream().mapToLong(measures::codeOf).distinct().count() > Limits.CODES) {
      return Optional.of("has more than " + Limits.CODES + " values");
    }
    return tag.constants().stream()
        .filter(constant -> !width.contains(measures.codeOf(constant)))
        .findFirst()
        .map(
            constant ->
                "has %s = %s, which these bits cannot hold"
                    .formatted(constant.name(), measures.codeOf(constant)));
  }

  Enumeration of(Tag tag, String fallbackName) {
    return made.computeIfAbsent(tag, first -> make(tag, typeNames.of(tag, fallbackName)));
  }

  private Enumeration make(Tag tag, Name name) {
    QualifiedName owner = typeNames.qualified(name);
    Map<Long, List<Node>> byCode =
        tag.constants().stream()
            .collect(Collectors.groupingBy(measures::codeOf, TreeMap::new, Collectors.toList()));
    Names names = new Names();
    List<Enumeration.Constant> constants = new ArrayList<>();
    byCode.forEach(
        (code, sharers) -> {
          Name constant = names.constant(sharers.get(0).name());
          String others =
              sharers.stream().skip(1).map(Node::name).collect(Collectors.joining(", "));
          String comment =
              sources.commentOn(sharers.get(0).extent())
                  + (others.isEmpty() ? "" : "\n\nAlso named " + others + ".");
          constants.add(
              new Enumeration.Constant(
                  constant.java(),
                  constant.doc(comment),
                  List.of(new CodeRange(code, code)),
                  new Position(owner, constants.size(), Optional.empty())));
        });
    return new Enumeration(owner, name.doc(sources.commentOn(tag)), constants);
  }
}
