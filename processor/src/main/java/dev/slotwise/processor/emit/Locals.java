package dev.slotwise.processor.emit;

import com.palantir.javapoet.CodeBlock;
import com.palantir.javapoet.MethodSpec;
import com.palantir.javapoet.TypeName;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.Supplier;

/**
 * The variables that a piece of generated code reads without declaring them. If that code becomes a
 * helper, they are its parameters, so that no helper takes one that it does not need.
 */
final class Locals {
  private final Map<String, TypeName> used = new TreeMap<>();

  CodeBlock use(String name, TypeName type) {
    used.put(name, type);
    return CodeBlock.of("$L", name);
  }

  CodeBlock useInt(String name) {
    return use(name, TypeName.INT);
  }

  void useAll(Locals others) {
    used.putAll(others.used);
  }

  boolean has(String name) {
    return used.containsKey(name);
  }

  /** Returns the type of a variable if it was read, for a caller that then declares it. */
  Optional<TypeName> take(String name) {
    return Optional.ofNullable(used.remove(name));
  }

  /** Makes a helper of some statements, and returns a call that passes the caller's variables. */
  CodeBlock helper(
      ClassScope scope, String wanted, TypeName returned, CodeBlock body, Locals caller) {
    return helper(scope, wanted, returned, body, caller, Map.of());
  }

  /** As above, for a caller that has some of the {@code values} in no variable of that name. */
  CodeBlock helper(
      ClassScope scope,
      String wanted,
      TypeName returned,
      CodeBlock body,
      Locals caller,
      Map<String, Supplier<CodeBlock>> values) {
    MethodSpec.Builder method = MethodSpec.methodBuilder("helper").returns(returned).addCode(body);
    List<CodeBlock> arguments = new ArrayList<>();
    used.forEach(
        (name, type) -> {
          method.addParameter(type, name);
          arguments.add(values.getOrDefault(name, () -> caller.use(name, type)).get());
        });
    return CodeBlock.of(
        "$L($L)",
        scope.helperNamed(wanted + " " + returned + used + body, wanted, () -> method),
        CodeBlock.join(arguments, ", "));
  }
}
