package dev.slotwise.processor.check;

import dev.slotwise.processor.names.JavaScope;
import dev.slotwise.processor.names.JavaScope.OtherMethod;
import dev.slotwise.processor.names.Signature;
import dev.slotwise.schema.Gap;
import dev.slotwise.schema.Layout;
import dev.slotwise.schema.Slot;
import dev.slotwise.schema.Span;
import dev.slotwise.schema.rules.Annotation;
import dev.slotwise.schema.rules.ErrorCode;
import dev.slotwise.schema.rules.Problem;
import dev.slotwise.schema.rules.Site;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;

/** An abstract method without {@code @Slot} is the code of an enum slot, or else a mistake. */
final class UnslottedMethods {
  private UnslottedMethods() {}

  /**
   * Checks the methods that are not slots. A code getter is checked only if its slot is {@code
   * sound}, since the type of the code is otherwise unknown.
   */
  static List<Problem> check(Layout layout, JavaScope scope, List<Slot> sound) {
    Set<String> soundNames = sound.stream().map(Slot::name).collect(Collectors.toSet());
    Map<String, Slot> byCodeGetter = new HashMap<>();
    for (Slot slot : layout.slots()) {
      if (slot.enumType().isPresent() || !soundNames.contains(slot.name())) {
        byCodeGetter.put(slot.codeName(), slot);
      }
    }
    List<Problem> problems = new ArrayList<>();
    for (OtherMethod method : scope.otherMethods()) {
      Slot slot = byCodeGetter.get(method.signature().name());
      if (method.isAbstract() && slot == null) {
        problems.add(missingSlot(layout, method));
      } else if (method.isAbstract() && slot != null && soundNames.contains(slot.name())) {
        checkCodeGetter(method, slot).ifPresent(problems::add);
      }
    }
    return problems;
  }

  private static Problem missingSlot(Layout layout, OtherMethod method) {
    Signature signature = method.signature();
    Site site = Site.of(method.position(), Annotation.SLOT);
    if (method.returnType().equals("void")
        || !signature.equals(Signature.indexed(signature.name(), signature.parameters().size()))) {
      return new Problem(
          ErrorCode.MISSING_SLOT,
          site,
          signature + " is abstract, but cannot be a slot, so nothing implements it.",
          "Give "
              + layout.name().localName()
              + " a default method for it. If it is a setter, remove it: setters are generated, not declared.");
    }
    if (NameClashes.isInEveryBinding(layout, signature)) {
      return new Problem(
          ErrorCode.NAME_CLASH,
          site,
          signature + " is generated in every binding, and cannot be declared.",
          "Remove it. A default method can reach the bytes through an @Overlay that returns byte[].");
    }
    List<Span> gaps = layout.gaps().stream().map(Gap::span).toList();
    String where =
        layout.unnamed().stream()
            .flatMap(unnamed -> unnamed.without(gaps).stream())
            .findFirst()
            .map(free -> "offset = " + free.offset() + ", size = " + free.size())
            .map(free -> "Add @Slot (the first free bytes are " + free + ")")
            .orElse("Add @Slot(offset, size)");
    return new Problem(
        ErrorCode.MISSING_SLOT,
        site,
        method.signature() + " is abstract, but nothing says where its bytes lie.",
        where + ", or make it a default method. Setters are generated, not declared.");
  }

  private static Optional<Problem> checkCodeGetter(OtherMethod method, Slot slot) {
    String type = slot.width().naturalType().keyword();
    Signature wanted = Signature.indexed(method.signature().name(), slot.dimensions().size());
    if (method.returnType().equals(type) && method.signature().equals(wanted)) {
      return Optional.empty();
    }
    String declared = method.returnType() + " " + method.signature();
    String fault = declared + " cannot give the code of " + slot.name() + ".";
    String remedy = "Declare it as " + type + " " + wanted + ".";
    return Optional.of(
        new Problem(ErrorCode.TYPE, Site.of(method.position(), Annotation.SLOT), fault, remedy));
  }
}
