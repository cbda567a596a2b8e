package dev.slotwise.processor.parse;

import dev.slotwise.processor.problem.ErrorCode;
import dev.slotwise.processor.problem.Mark;
import dev.slotwise.processor.problem.Site;
import dev.slotwise.processor.schema.CodeRange;
import dev.slotwise.processor.schema.Enumeration;
import dev.slotwise.processor.schema.Enumeration.Constant;
import dev.slotwise.processor.schema.Origin;
import dev.slotwise.processor.schema.QualifiedName;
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
  private final Prose prose;
  private final Map<QualifiedName, Enumeration> parsed = new HashMap<>();

  EnumParser(Findings findings, Prose prose) {
    this.findings = findings;
    this.prose = prose;
  }

  Enumeration parse(TypeElement type) {
    return parsed.computeIfAbsent(
        Names.of(type),
        name -> new Enumeration(name, prose.docOfEnum(type), constantsOf(type, name)));
  }

  private List<Constant> constantsOf(TypeElement type, QualifiedName name) {
    List<? extends Element> members = type.getEnclosedElements();
    if (members.stream().noneMatch(member -> MarkUse.isOn(member, Mark.CODE))) {
      findings.report(
          ErrorCode.CODE,
          Site.onType(name, Mark.CODE, 0),
          name.localName() + " is stored in a slot, but no constant of it has a @Code.",
          "Give each constant the number that is stored for it, as in @Code(1). Ordinals are never used.");
      return List.of();
    }
    List<Constant> constants = new ArrayList<>();
    int index = 0;
    for (Element member : members) {
      Origin origin = new Origin(name, index++);
      if (member.getKind() == ElementKind.ENUM_CONSTANT) {
        findings.mention(member);
        List<CodeRange> codes =
            MarkUse.all(member, Mark.CODE).stream().map(EnumParser::rangeOf).toList();
        if (codes.isEmpty()) {
          findings.report(
              ErrorCode.CODE,
              Site.of(origin, Mark.CODE),
              name.localName()
                  + "."
                  + member.getSimpleName()
                  + " has no @Code, so it could not be written.",
              "Give it the number that is stored for it. For unknown codes, let the slot return an Optional.");
        } else {
          constants.add(
              new Constant(
                  member.getSimpleName().toString(), prose.docOfConstant(member), codes, origin));
        }
      }
    }
    return constants;
  }

  private static CodeRange rangeOf(MarkUse code) {
    long first = code.longValue("value");
    return new CodeRange(first, code.has("to") ? code.longValue("to") : first);
  }
}
