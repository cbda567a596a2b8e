package dev.slotwise.processor.emit;

import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.CodeBlock;
import dev.slotwise.processor.names.Binding;
import dev.slotwise.schema.Magic;
import dev.slotwise.schema.Slot;
import dev.slotwise.schema.ValueType.NestedType;
import java.util.HexFormat;
import java.util.List;
import java.util.stream.Collectors;

/** The code that tests and fills in a layout's magic, its own and that of nested layouts. */
record MagicMethods(ClassScope scope) {
  private static final String HOLDS =
      """
      static boolean holds(byte[] bytes, int at, byte[] magic) {
        return Arrays.equals(bytes, at, at + magic.length, magic, 0, magic.length);
      }
      """;

  private static final String EXPECT =
      """
      void expectMagic(int at, byte[] magic) {
        if (!$1L(at, magic)) {
          HexFormat hex = HexFormat.ofDelimiter(" ").withUpperCase();
          throw new IllegalArgumentException("$2L has the magic " + hex.formatHex(magic) + " at its byte " + at \
      + ", but found " + hex.formatHex($3L) + " at offset " + (offset + at));
        }
      }
      """;

  /** An overlay is one reading among several, so its magic is checked only when it is chosen. */
  static boolean mayLackMagic(Slot slot) {
    return slot.overlay() && slot.nested().filter(NestedType::holdsMagic).isPresent();
  }

  /** Returns a test of the magic in a view of a nested slot. {@code view} ends in a dot. */
  CodeBlock isInPlace(Slot slot, CodeBlock view) {
    return CodeBlock.of(
        "$T.matches($LtoByteArray(), 0)",
        scope.type(Binding.READER.of(slot.layout().name())),
        view);
  }

  /** Returns the body of {@code matches}: statements, since a long expression overflows javac. */
  CodeBlock matches() {
    CodeBlock.Builder code =
        scope
            .code("boolean found = offset >= 0 && offset <= bytes.length - Offsets.SIZE;\n")
            .toBuilder();
    for (Magic magic : scope.layout().magic()) {
      String at = magic.offset() == 0 ? "offset" : "offset + " + magic.offset();
      code.add("found = found && $L(bytes, $L, $L);\n", scope.helper(HOLDS), at, constantOf(magic));
    }
    for (SlotRefs refs : slotsWithMagic()) {
      code.add(
          refs.slot().isArray()
              ? scope.code(
                  "for (int i = 0; found && i < $3L; i++) {\n  found = $1T.matches(bytes, offset + $2L + i * $4L);\n}\n",
                  nested(refs),
                  refs.constant("OFFSET"),
                  refs.constant("COUNT"),
                  refs.elementSize())
              : CodeBlock.of(
                  "found = found && $T.matches(bytes, offset + $L);\n", nested(refs), refs.at()));
    }
    return code.add("return found;\n").build();
  }

  CodeBlock checkMagic() {
    if (scope.isWriter()) {
      return CodeBlock.of("super.checkMagic();\nreturn this;\n");
    }
    CodeBlock.Builder code = CodeBlock.builder();
    Storage storage = new Storage(scope);
    for (Magic magic : scope.layout().magic()) {
      CodeBlock found = storage.readBytes(CodeBlock.of("at"), CodeBlock.of("magic.length"));
      String expect = scope.helper(EXPECT, storage.comparer(), scope.title(), found);
      code.add("$L($L, $L);\n", expect, magic.offset(), constantOf(magic));
    }
    slotsWithMagic().forEach(refs -> code.add(onEachView(refs, CodeBlock.of("checkMagic()"))));
    return code.add("return this;\n").build();
  }

  /** Returns the name of a method that writes all magic and returns the writer. */
  String filler() {
    CodeBlock.Builder code = CodeBlock.builder();
    for (Magic magic : scope.layout().magic()) {
      code.add(
          "$L($L, $L);\n", new Storage(scope).bytesWriter(), magic.offset(), constantOf(magic));
    }
    for (SlotRefs refs : slotsWithMagic()) {
      // A layout with parts has no copyFrom, and its create takes a size.
      CodeBlock fill =
          refs.slot().layout().hasParts()
              ? CodeBlock.of(
                  "asByteBuffer().put($T.create($L).asByteBuffer())",
                  nested(refs),
                  refs.elementSize())
              : CodeBlock.of("copyFrom($T.create())", nested(refs));
      code.add(onEachView(refs, fill));
    }
    return scope.helper("Self fillMagic() {\n  $1Lreturn this;\n}", code.build());
  }

  private CodeBlock onEachView(SlotRefs refs, CodeBlock call) {
    CodeBlock getter = refs.callGetter(CodeBlock.of(""));
    return refs.slot().isArray()
        ? CodeBlock.of("for ($T element : $L) {\n  element.$L;\n}\n", nested(refs), getter, call)
        : CodeBlock.of("$L.$L;\n", getter, call);
  }

  private List<SlotRefs> slotsWithMagic() {
    return scope.layout().slots().stream()
        .filter(Slot::holdsMagic)
        .map(slot -> new SlotRefs(scope, slot))
        .toList();
  }

  private ClassName nested(SlotRefs refs) {
    return scope.type(scope.binding().of(refs.slot().layout().name()));
  }

  private String constantOf(Magic magic) {
    String name = "MAGIC_AT_" + magic.offset();
    String bytes =
        magic.bytes().stream().map(MagicMethods::literal).collect(Collectors.joining(", "));
    return scope.constant(name, name, JdkTypes.BYTES, field -> field.initializer("{$L}", bytes));
  }

  private static String literal(int value) {
    if (value <= Byte.MAX_VALUE && Character.isLetterOrDigit(value)) {
      return "'" + (char) value + "'";
    }
    return (value > Byte.MAX_VALUE ? "(byte) 0x" : "0x")
        + HexFormat.of().withUpperCase().toHexDigits((byte) value);
  }
}
