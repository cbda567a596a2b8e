package dev.slotwise.processor.check;

import dev.slotwise.processor.names.Binding;
import dev.slotwise.processor.names.JavaScope;
import dev.slotwise.processor.names.JavaScope.OtherMethod;
import dev.slotwise.processor.names.Signature;
import dev.slotwise.processor.names.SlotNames;
import dev.slotwise.schema.Layout;
import dev.slotwise.schema.Position;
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

/** One table of the signatures and constants that bindings declare, in which none stands twice. */
final class NameClashes {
  private static final String BYTES = "byte[]";
  private static final String BUFFER = "java.nio.ByteBuffer";
  private static final String PATH = "java.nio.file.Path";

  private final Map<Signature, String> signatures = new HashMap<>();
  private final Map<String, String> constantStems = new HashMap<>();
  private final List<Problem> problems = new ArrayList<>();

  private NameClashes() {}

  static List<Problem> check(Layout layout, JavaScope scope) {
    NameClashes table = new NameClashes();
    standardSignatures(layout)
        .forEach(signature -> table.signatures.put(signature, "every binding"));
    // A name sorts before those derived from it, so cropCode() is blamed, and not crop().
    layout.slots().stream().sorted(Comparator.comparing(Slot::name)).forEach(table::add);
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
    String stem = SlotNames.of(slot).constantStem();
    String rival = constantStems.putIfAbsent(stem, slot.name());
    if (rival != null) {
      clash(
          slot.position(),
          slot.name() + " and " + rival + " would both declare the constant " + stem + "_OFFSET.",
          "one of the two");
      return;
    }
    for (Signature signature : signaturesOf(slot)) {
      String owner = signatures.putIfAbsent(signature, "the slot " + slot.name());
      if (owner != null) {
        clash(
            slot.position(),
            "The slot "
                + slot.name()
                + " needs the method "
                + signature
                + ", which "
                + owner
                + " already has.",
            "the slot");
        return;
      }
    }
  }

  private void checkDefault(OtherMethod method) {
    String owner = signatures.get(method.signature());
    if (owner != null) {
      clash(
          method.position(),
          "The default method "
              + method.signature()
              + " would be replaced by the one generated for "
              + owner
              + ".",
          "the method");
    }
  }

  private void clash(Position position, String fault, String what) {
    problems.add(
        new Problem(
            ErrorCode.NAME_CLASH,
            Site.of(position, Annotation.SLOT),
            fault,
            "Rename " + what + "."));
  }

  private static List<Signature> signaturesOf(Slot slot) {
    int dimensions = slot.dimensions().size();
    SlotNames names = SlotNames.of(slot);
    List<Signature> signatures = new ArrayList<>();
    signatures.add(Signature.indexed(names.getter(), dimensions));
    signatures.add(Signature.indexed(names.setter(), dimensions, setterParameter(slot)));
    if (slot.isArray()) {
      signatures.add(Signature.of(names.getter()));
    }
    if (slot.enumType().isPresent() && slot.count() > 0) {
      signatures.add(Signature.indexed(names.code().getter(), dimensions));
      signatures.add(
          Signature.indexed(
              names.code().setter(), dimensions, slot.width().naturalType().keyword()));
    }
    return signatures;
  }

  private static List<Signature> standardSignatures(Layout layout) {
    String reader = Binding.READER.of(layout.name()).toString();
    List<Signature> signatures = new ArrayList<>();
    Stream.of(
            "getClass",
            "hashCode",
            "toString",
            "clone",
            "finalize",
            "notify",
            "notifyAll",
            "wait",
            "create",
            "toByteArray",
            "asByteBuffer")
        .forEach(name -> signatures.add(Signature.of(name)));
    for (String storage : List.of(BYTES, BUFFER)) {
      signatures.add(Signature.of("wrap", storage));
      signatures.add(Signature.of("wrap", storage, "int"));
      signatures.add(Signature.of("list", storage, "int", "int"));
    }
    if (layout.holdsMagic()) {
      signatures.add(Signature.of("matches", BYTES, "int"));
      signatures.add(Signature.of("checkMagic"));
    }
    signatures.addAll(
        List.of(
            Signature.of("read", PATH),
            Signature.of("read", PATH, "long"),
            Signature.of("writeAt", PATH, "long"),
            Signature.of("read", "java.io.InputStream"),
            Signature.of("writeTo", PATH),
            Signature.of("writeTo", "java.io.OutputStream"),
            Signature.of("copyOf", reader),
            Signature.of("copyFrom", reader),
            Signature.of("viewOf", BYTES, BUFFER, "int"),
            Signature.of("viewsOf", BYTES, BUFFER, "int", "int")));
    return signatures;
  }

  /** Names the type that a setter takes. */
  private static String setterParameter(Slot slot) {
    String plain =
        switch (slot.kind()) {
          case INTEGER, FLOAT -> slot.primitive().keyword();
          case BOOLEAN -> "boolean";
          case ENUM -> slot.enumeration().name().toString();
          case TEXT -> "java.lang.String";
          case BYTES -> BYTES;
          case LAYOUT -> Binding.READER.of(slot.layout().name()).toString();
        };
    return slot.valueRecord().map(type -> type.name().toString()).orElse(plain);
  }
}
