package dev.slotwise.processor.check;

import dev.slotwise.processor.names.Binding;
import dev.slotwise.processor.names.BindingMethod;
import dev.slotwise.processor.names.JavaScope;
import dev.slotwise.processor.names.JavaScope.OtherMethod;
import dev.slotwise.processor.names.Signature;
import dev.slotwise.processor.names.SlotMethod;
import dev.slotwise.schema.Layout;
import dev.slotwise.schema.Slot;
import dev.slotwise.schema.rules.Annotation;
import dev.slotwise.schema.rules.ErrorCode;
import dev.slotwise.schema.rules.Problem;
import dev.slotwise.schema.rules.Site;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** Finds methods and constants that the bindings would declare twice. */
final class NameClashes {
  private static final List<String> OF_OBJECT =
      List.of(
          "getClass", "hashCode", "toString", "clone", "finalize", "notify", "notifyAll", "wait");

  private final Map<Signature, String> signatures = new HashMap<>();
  private final Map<String, String> constantStems = new HashMap<>();
  private final List<Problem> problems = new ArrayList<>();

  private NameClashes() {}

  static List<Problem> check(Layout layout, JavaScope scope) {
    NameClashes table = new NameClashes();
    standardSignatures(layout)
        .forEach(signature -> table.signatures.put(signature, "every binding"));
    // A name sorts before those derived from it, so cropCode() is blamed, and not crop().
    layout.members().stream().sorted(Comparator.comparing(Slot::name)).forEach(table::add);
    scope.otherMethods().stream()
        .filter(method -> !method.isAbstract())
        .forEach(table::checkDefault);
    // Where a user's name hides a class of the JDK, the bindings fall back on its qualified name.
    if (scope.inheritedNames().contains("java")) {
      table.problems.add(
          new Problem(
              ErrorCode.NAME_CLASH,
              Site.of(layout),
              layout.name().localName()
                  + " has a constant or type named java, which would hide the JDK's packages from its bindings.",
              "Rename it."));
    }
    return table.problems;
  }

  static boolean isInEveryBinding(Layout layout, Signature signature) {
    return standardSignatures(layout).contains(signature);
  }

  private void add(Slot slot) {
    String stem = Binding.constantStem(slot);
    String other = slot.isDerived() ? null : constantStems.putIfAbsent(stem, slot.name());
    if (other != null) {
      String fault =
          slot.isPart() || slot.isGiven()
              ? " differ too little for the names that are made from them."
              : " would both declare the constant " + stem + "_OFFSET.";
      clash(siteOf(slot), slot.name() + " and " + other + fault, "one of the two");
      return;
    }
    String kind = slot.isPart() ? "part" : slot.isGiven() ? "given" : "slot";
    for (SlotMethod method : SlotMethod.of(slot)) {
      Signature signature = method.signatureFor(slot);
      String owner = signatures.putIfAbsent(signature, "the " + kind + " " + slot.name());
      if (owner != null) {
        clash(
            siteOf(slot),
            "The %s %s needs the method %s, which %s already has."
                .formatted(kind, slot.name(), signature, owner),
            "the " + kind);
        return;
      }
    }
  }

  private static Site siteOf(Slot slot) {
    return Site.of(
        slot.position(),
        slot.isPart() ? Annotation.PART : slot.isGiven() ? Annotation.GIVEN : Annotation.SLOT);
  }

  private void checkDefault(OtherMethod method) {
    String owner = signatures.get(method.signature());
    if (owner != null) {
      clash(
          Site.of(method.position(), Annotation.SLOT),
          "The default method "
              + method.signature()
              + " would be replaced by the one generated for "
              + owner
              + ".",
          "the method");
    }
  }

  private void clash(Site site, String fault, String what) {
    problems.add(new Problem(ErrorCode.NAME_CLASH, site, fault, "Rename " + what + "."));
  }

  private static List<Signature> standardSignatures(Layout layout) {
    Stream<Signature> generated =
        Stream.of(Binding.READER, Binding.WRITER)
            .flatMap(binding -> BindingMethod.of(layout, binding).stream())
            .map(method -> method.signatureIn(layout));
    return Stream.concat(OF_OBJECT.stream().map(Signature::of), generated).toList();
  }
}
