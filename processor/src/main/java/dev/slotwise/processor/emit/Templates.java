package dev.slotwise.processor.emit;

import static java.util.Objects.requireNonNull;

import com.palantir.javapoet.CodeBlock;
import com.palantir.javapoet.MethodSpec;
import com.palantir.javapoet.TypeName;
import dev.slotwise.processor.names.Declaration;
import java.io.IOException;
import java.util.HashMap;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import javax.lang.model.element.Modifier;

/**
 * Turns text that reads as plain Java into JavaPoet's code. In a template, the simple name of a
 * known type is imported or qualified as needed, and {@code $1L}, {@code $2S} or {@code $3T} stand
 * for the arguments, as they do in JavaPoet.
 */
final class Templates {
  /** Matches strings and comments too, so that a word inside them is not taken for a type. */
  private static final Pattern WORD =
      Pattern.compile("\"(?:\\\\.|[^\"\\\\])*\"|//.*|(?:(?<![\\w.$])|(?<=\\$\\d[LST]))[A-Z]\\w+");

  private static final Pattern ARGUMENT = Pattern.compile("\\$(\\d)([LST])");

  private final Map<String, TypeName> types = new HashMap<>(JdkTypes.BY_NAME);

  Templates(Map<String, TypeName> ownTypes) {
    types.putAll(ownTypes);
  }

  CodeBlock code(String template, Object... arguments) {
    Map<String, Object> named = new HashMap<>();
    for (int i = 0; i < arguments.length; i++) {
      named.put("argument" + (i + 1), arguments[i]);
    }
    String format =
        WORD.matcher(template)
            .replaceAll(word -> Matcher.quoteReplacement(placeholder(word.group(), named)));
    return CodeBlock.builder()
        .addNamed(ARGUMENT.matcher(format).replaceAll("\\$argument$1:$2"), named)
        .build();
  }

  private String placeholder(String word, Map<String, Object> named) {
    if (!types.containsKey(word)) {
      return word;
    }
    named.put("type" + word, types.get(word));
    return "$type" + word + ":T";
  }

  /** Returns a whole method, whose head is on the template's first line. */
  MethodSpec.Builder method(String template, Object... arguments) {
    String body = template.substring(template.indexOf('\n') + 1, template.lastIndexOf('}'));
    return declare(Declaration.of(template), arguments).addCode(code(body.indent(-2), arguments));
  }

  MethodSpec.Builder declare(Declaration head, Object... arguments) {
    MethodSpec.Builder method =
        MethodSpec.methodBuilder(head.name()).returns(type(head.returnType(), arguments));
    head.parameters().forEach(one -> method.addParameter(type(one.type(), arguments), one.name()));
    if (head.throwsIo()) {
      method.addException(IOException.class);
    }
    return head.isStatic() ? method.addModifiers(Modifier.STATIC) : method;
  }

  TypeName type(String word, Object... arguments) {
    return word.startsWith("$")
        ? (TypeName) arguments[word.charAt(1) - '1']
        : requireNonNull(types.get(word), word);
  }
}
