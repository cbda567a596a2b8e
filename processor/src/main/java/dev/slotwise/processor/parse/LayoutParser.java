package dev.slotwise.processor.parse;

import dev.slotwise.processor.names.Binding;
import dev.slotwise.processor.names.JavaScope;
import dev.slotwise.schema.Endian;
import dev.slotwise.schema.Gap;
import dev.slotwise.schema.Layout;
import dev.slotwise.schema.Magic;
import dev.slotwise.schema.Position;
import dev.slotwise.schema.QualifiedName;
import dev.slotwise.schema.Slot;
import dev.slotwise.schema.rules.Annotation;
import dev.slotwise.schema.rules.ErrorCode;
import dev.slotwise.schema.rules.Problem;
import dev.slotwise.schema.rules.Site;
import dev.slotwise.schema.text.Phrases;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import javax.lang.model.element.ElementKind;
import javax.lang.model.element.Modifier;
import javax.lang.model.element.TypeElement;

/** Reads a layout's own annotations, and gathers what it declares and inherits. */
final class LayoutParser {
  private final Toolchain toolchain;
  private final TypeElement type;
  private final QualifiedName name;
  private final Site site;
  private final Map<QualifiedName, Layout> parsed;
  private final boolean inSource;
  private final Findings findings;

  LayoutParser(
      Toolchain toolchain, TypeElement type, Map<QualifiedName, Layout> parsed, boolean inSource) {
    this.toolchain = toolchain;
    this.type = type;
    this.name = TypeNames.of(type);
    this.site = Site.onType(name, Annotation.LAYOUT, 0);
    this.parsed = parsed;
    this.inSource = inSource;
    this.findings = new Findings(toolchain);
  }

  ParsedLayout parse() {
    AnnotationUse annotation = AnnotationUse.find(type, Annotation.LAYOUT).orElseThrow();
    int size = annotation.intValue("size");
    Hierarchy hierarchy = new Hierarchy(toolchain.environment().getTypeUtils(), type);
    List<Layout> parents = parentsIn(hierarchy);
    Optional<Endian> order =
        annotation
            .constant("order", Endian.class)
            .or(() -> parents.stream().flatMap(parent -> parent.order().stream()).findFirst());
    Optional<String> bigEndianWhen =
        annotation
            .textIfAny("bigEndianWhen")
            .or(
                () ->
                    parents.stream()
                        .flatMap(parent -> parent.bigEndianWhen().stream())
                        .findFirst());
    boolean checkable =
        canBeImplemented()
            && parents.size() == hierarchy.parents().size()
            && parents.stream().allMatch(parent -> agreesWith(parent, size, order, bigEndianWhen));

    Optional<Layout> compiled = inSource ? Optional.empty() : CompiledSchemas.find(toolchain, type);
    KnownDocs docs =
        new KnownDocs(toolchain, Stream.concat(compiled.stream(), parents.stream()).toList());
    Masks masks =
        new Masks(
            toolchain,
            member ->
                !inSource || hierarchy.belongsToParent(TypeNames.typeAround(member.element())));
    SlotParser slotParser =
        new SlotParser(masks, findings, docs, new TypeParser(findings, docs, name, parsed));
    List<Method> methods =
        type.getKind() == ElementKind.INTERFACE ? hierarchy.methods() : List.of();
    List<Slot> slots =
        methods.stream().flatMap(method -> slotParser.parse(method).stream()).toList();

    GapsAndMagic gapsAndMagic = new GapsAndMagic(findings);
    List<Gap> gaps = new ArrayList<>();
    List<Magic> magic = new ArrayList<>();
    for (TypeElement declarer : hierarchy.interfaces()) {
      // A parent's gaps are there to be taken over; what is left of them is implied.
      if (!hierarchy.belongsToParent(declarer)) {
        gaps.addAll(gapsAndMagic.gapsOn(declarer));
      }
      magic.addAll(gapsAndMagic.magicOn(declarer));
    }
    Layout layout =
        new Layout(
            name,
            size,
            order,
            bigEndianWhen,
            annotation.flag("partial") || parents.stream().anyMatch(Layout::partial),
            Stream.concat(
                    parents.stream().map(Layout::name),
                    parents.stream().flatMap(parent -> parent.parents().stream()))
                .distinct()
                .toList(),
            slots,
            List.of(),
            List.of(),
            List.of(),
            gaps,
            magic,
            compiled.map(Layout::doc).orElseGet(() -> toolchain.docOf(type)),
            new Position(name, 0));
    parents.forEach(parent -> requireSameTail(layout, parent));
    JavaScope scope = Scopes.of(type, hierarchy, methods, toolchain, findings);
    return findings.resultFor(layout, scope, checkable);
  }

  private List<Layout> parentsIn(Hierarchy hierarchy) {
    List<Layout> parents = new ArrayList<>();
    for (TypeElement element : hierarchy.parents()) {
      QualifiedName parentName = TypeNames.of(element);
      Layout parent = parsed.get(parentName);
      if (parent == null) {
        findings.report(
            ErrorCode.CYCLE,
            site,
            name.localName() + " refines " + parentName.localName() + ", which holds it.",
            "Move the slots that both need into a plain interface.");
      } else {
        findings.dependOn(parentName);
        parents.add(parent);
      }
    }
    return parents;
  }

  /** Whoever holds the parent must find the next part in the same place. */
  private void requireSameTail(Layout layout, Layout parent) {
    List<String> inherited = parent.tail().stream().map(Slot::name).toList();
    layout.tail().stream()
        .filter(part -> !inherited.contains(part.name()))
        .findFirst()
        .ifPresent(
            part ->
                findings.report(
                    Problem.at(
                        part,
                        Annotation.PART,
                        ErrorCode.REFINEMENT,
                        "%s refines %s, but %s would make its tail longer."
                            .formatted(name.localName(), parent.name().localName(), part.name()),
                        "Place it with in, inside a part that is there already, or with at.")));
  }

  private boolean agreesWith(
      Layout parent, int size, Optional<Endian> order, Optional<String> bigEndianWhen) {
    String refines = name.localName() + " refines " + parent.name().localName();
    if (parent.size() != size) {
      return refuse(
          ErrorCode.REFINEMENT,
          refines + ", which has " + Phrases.bytes(parent.size()) + ", but declares " + size + ".",
          "Give size = %s, or nest %s in a slot."
              .formatted(parent.size(), parent.name().localName()));
    }
    if ((parent.order().isPresent() || parent.bigEndianWhen().isPresent())
        && !(parent.bigEndianWhen().equals(bigEndianWhen)
            && (bigEndianWhen.isEmpty() || parent.order().equals(order)))) {
      return refuse(
          ErrorCode.REFINEMENT,
          refines + ", but decides its byte order in another way.",
          "Remove order and bigEndianWhen here: they are inherited.");
    }
    if (parent.order().isPresent() && !parent.order().equals(order)) {
      return refuse(
          ErrorCode.REFINEMENT,
          refines + ", which is " + parent.order().get() + ", but has another byte order.",
          "Remove order here, and state it in each @Slot that needs it. For a format of either order, let two layouts extend one plain interface.");
    }
    return true;
  }

  private boolean canBeImplemented() {
    String local = name.localName();
    if (type.getKind() != ElementKind.INTERFACE) {
      return refuse(
          ErrorCode.INTERFACE,
          local + " is not an interface, so no reader can implement it.",
          "Declare it as an interface.");
    }
    if (!type.getTypeParameters().isEmpty()) {
      return refuse(
          ErrorCode.INTERFACE,
          local + " has type parameters, but a layout's types are fixed.",
          "Move @Layout to an interface that extends it with actual types.");
    }
    if (type.getModifiers().contains(Modifier.SEALED)) {
      return refuse(
          ErrorCode.INTERFACE,
          local + " is sealed, so its reader cannot implement it.",
          "Remove sealed.");
    }
    if (!Scopes.isVisible(type, name.packageName())) {
      return refuse(
          ErrorCode.VISIBILITY,
          local + " is private, or inside a private type, so its reader cannot see it.",
          "Remove private.");
    }
    if (!inSource && toolchain.find(Binding.READER.of(name)).isEmpty()) {
      return refuse(
          ErrorCode.UNRESOLVED,
          name + " is not part of this compilation, and has no bindings on the class path.",
          "Compile it with the Slotwise processor.");
    }
    return true;
  }

  private boolean refuse(ErrorCode code, String fault, String remedy) {
    findings.report(code, site, fault, remedy);
    return false;
  }
}
