package dev.slotwise.convert.export;

import dev.slotwise.schema.CodeRange;
import dev.slotwise.schema.Enumeration;
import java.nio.charset.StandardCharsets;
import java.util.Locale;
import java.util.stream.Collectors;

/** An enum in C: a constant for each first code, and functions that know the other codes too. */
final class CEnum {
  private CEnum() {}

  static String render(Enumeration enumeration, String tag, Identifiers globals) {
    // Before C23 an enum has at least one constant, and holds no more than an int.
    boolean asEnum =
        !enumeration.constants().isEmpty()
            && enumeration.constants().stream()
                .allMatch(constant -> constant.firstCode() == (int) constant.firstCode());
    String stem = Identifiers.snake(tag);
    StringBuilder constants = new StringBuilder();
    StringBuilder names = new StringBuilder();
    StringBuilder folds = new StringBuilder();
    for (Enumeration.Constant constant : enumeration.constants()) {
      String name =
          globals.claim((stem + "_" + Identifiers.snake(constant.name())).toUpperCase(Locale.ROOT));
      String first = number(constant.firstCode());
      boolean several = constant.hasSeveralCodes();
      String doc =
          Comments.line(constant.doc())
              + (several ? " Codes " + Comments.codes(constant) + "." : "");
      if (!doc.isEmpty()) {
        constants.append(Comments.comment(doc).indent(asEnum ? 2 : 0));
      }
      constants.append(
          asEnum ? "  " + name + " = " + first + ",\n" : "#define " + name + " (" + first + ")\n");
      String test =
          constant.codes().stream()
              .map(CEnum::test)
              .collect(Collectors.joining(" || ", "  if (", ") return "));
      names
          .append(test)
          .append(CHeader.literal(constant.name().getBytes(StandardCharsets.UTF_8)))
          .append(";\n");
      if (several) {
        folds.append(test).append(name).append(";\n");
      }
    }
    return Comments.comment(enumeration.name().toString(), enumeration.doc())
        + "\n"
        + (asEnum ? "enum " + tag + " {\n" + constants + "};\n" : constants)
        + "\n/* The name of a code's constant, or NULL. */\n"
        + "static inline const char *"
        + globals.claim(stem + "_name")
        + "(int64_t code) {\n"
        + (names.isEmpty() ? "  (void)code;\n" : names)
        + "  return NULL;\n}\n"
        + (folds.isEmpty()
            ? ""
            : "\n/* The constant that a code stands for. An unknown code comes back as it is. */\n"
                + "static inline int64_t "
                + globals.claim(stem + "_of")
                + "(int64_t code) {\n"
                + folds
                + "  return code;\n}\n");
  }

  private static String test(CodeRange range) {
    return range.isSingle()
        ? "code == " + number(range.first())
        : "(code >= " + number(range.first()) + " && code <= " + number(range.last()) + ")";
  }

  private static String number(long value) {
    return value == Long.MIN_VALUE ? "INT64_MIN" : Long.toString(value);
  }
}
