package dev.slotwise.processor.check;

import dev.slotwise.processor.names.JavaScope;
import dev.slotwise.processor.names.JavaScope.OtherMethod;
import dev.slotwise.processor.names.Signature;
import dev.slotwise.processor.names.SlotMethod;
import dev.slotwise.schema.Gap;
import dev.slotwise.schema.Kind;
import dev.slotwise.schema.Layout;
import dev.slotwise.schema.Slot;
import dev.slotwise.schema.Span;
import dev.slotwise.schema.rules.Annotation;
import dev.slotwise.schema.rules.ErrorCode;
import dev.slotwise.schema.rules.Problem;
import dev.slotwise.schema.rules.Site;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;

/** An abstract method without {@code @Slot} is one that a slot generates, or else a mistake. */
final class UnslottedMethods {
  private record Generated(Slot slot, SlotMethod method) {}

  private UnslottedMethods() {}

  /**
   * Checks the methods that are not slots. One that is named after a slot is checked only if that
   * slot is {@code sound}, since it is otherwise unknown which methods the slot has.
   */
  static List<Problem> check(Layout layout, JavaScope scope, List<Slot> sound) {
    Set<String> soundNames = sound.stream().map(Slot::name).collect(Collectors.toSet());
    Set<String> excused = new HashSet<>();
    Map<String, Generated> declarable = new HashMap<>();
    for (Slot slot : layout.members().stream().filter(member -> !member.isDerived()).toList()) {
      if (soundNames.contains(slot.name())) {
        SlotMethod.of(slot).stream()
            .filter(SlotMethod::isDeclarable)
            .forEach(method -> declarable.put(method.nameFor(slot), new Generated(slot, method)));
      } else {
        excused.addAll(
            List.of(
                slot.codeName(),
                slot.name() + "Raw",
                SlotMethod.PRESENCE.nameFor(slot),
                SlotMethod.MATCHES.nameFor(slot)));
      }
    }
    List<Problem> problems = new ArrayList<>();
    for (OtherMethod method : scope.otherMethods()) {
      String name = method.signature().name();
      if (method.isAbstract() && !excused.contains(name)) {
        Generated generated = declarable.get(name);
        if (generated == null) {
          problems.add(missingSlot(layout, method));
        } else {
          checkDeclared(method, generated.slot(), generated.method()).ifPresent(problems::add);
        }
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

  private static Optional<Problem> checkDeclared(
      OtherMethod method, Slot slot, SlotMethod generated) {
    String type = generated.isOfStored() ? SlotMethod.storedType(slot) : "boolean";
    Signature wanted = generated.signatureFor(slot);
    if (method.returnType().equals(type) && method.signature().equals(wanted)) {
      return Optional.empty();
    }
    String declared = method.returnType() + " " + method.signature();
    String what =
        !generated.isOfStored()
            ? "that answer about "
            : slot.kind() == Kind.ENUM ? "the code of " : "the raw form of ";
    String fault = declared + " cannot give " + what + slot.name() + ".";
    String remedy = "Declare it as " + type + " " + wanted + ".";
    return Optional.of(
        new Problem(ErrorCode.TYPE, Site.of(method.position(), Annotation.SLOT), fault, remedy));
  }
}
