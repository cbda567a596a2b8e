package dev.slotwise.convert.export;

import dev.slotwise.schema.CodeRange;
import dev.slotwise.schema.Enumeration;
import java.nio.charset.StandardCharsets;
import java.util.Locale;
import java.util.stream.Collectors;

/** An enum in C: a constant for each first code, and functions that know the other codes too. */
final class CEnum {
  private static final String NAME_FUNCTION =
      """

      /* The name of a code's constant, or NULL. */
      static inline const char *%s(int64_t code) {
      %s  return NULL;
      }
      """;
  private static final String FOLD_FUNCTION =
      """

      /* The constant that a code stands for. An unknown code comes back as it is. */
      static inline int64_t %s(int64_t code) {
      %s  return code;
      }
      """;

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
      String quoted = CHeader.literal(constant.name().getBytes(StandardCharsets.UTF_8));
      names.append(test).append(quoted).append(";\n");
      if (several) {
        folds.append(test).append(name).append(";\n");
      }
    }
    return Comments.comment(enumeration.name().toString(), enumeration.doc())
        + "\n"
        + (asEnum ? "enum " + tag + " {\n" + constants + "};\n" : constants)
        + NAME_FUNCTION.formatted(
            globals.claim(stem + "_name"), names.isEmpty() ? "  (void)code;\n" : names)
        + (folds.isEmpty() ? "" : FOLD_FUNCTION.formatted(globals.claim(stem + "_of"), folds));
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
