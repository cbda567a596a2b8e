package dev.slotwise.processor.parse;

import dev.slotwise.schema.CodeRange;
import dev.slotwise.schema.Enumeration;
import dev.slotwise.schema.Enumeration.Constant;
import dev.slotwise.schema.Position;
import dev.slotwise.schema.QualifiedName;
import dev.slotwise.schema.rules.Annotation;
import dev.slotwise.schema.rules.ErrorCode;
import dev.slotwise.schema.rules.Site;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import javax.lang.model.element.Element;
import javax.lang.model.element.ElementKind;
import javax.lang.model.element.TypeElement;

/** Reads the codes of the enums that one layout uses. */
final class EnumParser {
  private final Findings findings;
  private final KnownDocs docs;
  private final Map<QualifiedName, Enumeration> parsed = new HashMap<>();

  EnumParser(Findings findings, KnownDocs docs) {
    this.findings = findings;
    this.docs = docs;
  }

  Enumeration parse(TypeElement type) {
    return parsed.computeIfAbsent(
        TypeNames.of(type),
        name -> new Enumeration(name, docs.docOfEnum(type), constantsOf(type, name)));
  }

  private List<Constant> constantsOf(TypeElement type, QualifiedName name) {
    List<? extends Element> members = type.getEnclosedElements();
    if (members.stream().noneMatch(member -> AnnotationUse.isOn(member, Annotation.CODE))) {
      findings.report(
          ErrorCode.CODE,
          Site.onType(name, Annotation.CODE, 0),
          name.localName() + " is stored in a slot, but no constant of it has a @Code.",
          "Give each constant the number that is stored for it, as in @Code(1). Ordinals are never used.");
      return List.of();
    }
    List<Constant> constants = new ArrayList<>();
    int index = 0;
    for (Element member : members) {
      Position position = new Position(name, index++);
      if (member.getKind() == ElementKind.ENUM_CONSTANT) {
        findings.mention(member);
        List<CodeRange> codes =
            AnnotationUse.all(member, Annotation.CODE).stream().map(EnumParser::rangeOf).toList();
        if (codes.isEmpty()) {
          findings.report(
              ErrorCode.CODE,
              Site.of(position, Annotation.CODE),
              "%s.%s has no @Code, so it could not be written."
                  .formatted(name.localName(), member.getSimpleName()),
              "Give it the number that is stored for it. For unknown codes, let the slot return an Optional.");
        } else {
          constants.add(
              new Constant(
                  member.getSimpleName().toString(), docs.docOfConstant(member), codes, position));
        }
      }
    }
    return constants;
  }

  private static CodeRange rangeOf(AnnotationUse code) {
    long first = code.longValue("value");
    return new CodeRange(first, code.has("to") ? code.longValue("to") : first);
  }
}
