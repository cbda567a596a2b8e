package dev.slotwise.processor.emit;

import com.palantir.javapoet.FieldSpec;
import com.palantir.javapoet.MethodSpec;
import com.palantir.javapoet.TypeSpec;
import dev.slotwise.processor.names.Declaration;
import java.util.Locale;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import javax.lang.model.element.Modifier;

/**
 * Turns the text of a class's members into JavaPoet's. Blank lines part the members, each of which
 * may start with one line of Javadoc. A constructor is written as {@code constructor(...)}.
 */
record ClassTemplates(Templates templates) {
  private static final Pattern MEMBER =
      Pattern.compile(
          "(?:/\\*\\* (.*) \\*/\n)?(@Override )?((?:(?:public|private|abstract|final|synchronized) )*)((?s).*)");
  private static final Pattern FIELD = Pattern.compile("(\\S+) (\\w+)(?: = (.*))?;\\s*");

  TypeSpec.Builder addTo(TypeSpec.Builder type, String members, Object... arguments) {
    for (String member : members.split("\n\n", -1)) {
      MatchResult parts = MEMBER.matcher(member).results().findFirst().orElseThrow();
      String doc = parts.group(1) == null ? "" : parts.group(1) + "\n";
      Modifier[] modifiers = modifiersIn(parts.group(3));
      Matcher field = FIELD.matcher(parts.group(4));
      if (field.matches()) {
        FieldSpec.Builder spec =
            FieldSpec.builder(templates.type(field.group(1), arguments), field.group(2), modifiers);
        if (field.group(3) != null) {
          spec.initializer(templates.code(field.group(3), arguments));
        }
        type.addField(doc.isEmpty() ? spec.build() : spec.addJavadoc(doc).build());
      } else {
        MethodSpec.Builder spec = method(parts.group(4), arguments).addModifiers(modifiers);
        if (parts.group(2) != null) {
          spec.addAnnotation(Override.class);
        }
        type.addMethod(doc.isEmpty() ? spec.build() : spec.addJavadoc(doc).build());
      }
    }
    return type;
  }

  private MethodSpec.Builder method(String text, Object... arguments) {
    if (text.startsWith("constructor(")) {
      MethodSpec draft = templates.method("void " + text, arguments).build();
      return MethodSpec.constructorBuilder()
          .addParameters(draft.parameters())
          .addCode(draft.code());
    }
    return text.contains("{")
        ? templates.method(text, arguments)
        : templates.declare(Declaration.of(text), arguments);
  }

  private static Modifier[] modifiersIn(String words) {
    return Stream.of(words.split(" ", -1))
        .filter(word -> !word.isEmpty())
        .map(word -> Modifier.valueOf(word.toUpperCase(Locale.ROOT)))
        .toArray(Modifier[]::new);
  }
}
