package dev.slotwise.processor.parse;

import dev.slotwise.schema.QualifiedName;
import java.util.HashSet;
import java.util.Set;
import javax.annotation.processing.RoundEnvironment;
import javax.lang.model.util.ElementFilter;

/** The top-level types that are being compiled from source, in this round or an earlier one. */
public final class Sources {
  private final Set<QualifiedName> topLevelTypes = new HashSet<>();

  public void add(RoundEnvironment round) {
    ElementFilter.typesIn(round.getRootElements())
        .forEach(type -> topLevelTypes.add(TypeNames.of(type)));
  }

  public boolean contains(QualifiedName type) {
    return topLevelTypes.contains(
        new QualifiedName(type.packageName(), type.simpleNames().subList(0, 1)));
  }
}
