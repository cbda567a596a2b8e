package dev.slotwise.processor.emit;

import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.CodeBlock;
import com.palantir.javapoet.TypeName;
import dev.slotwise.processor.schema.Pad;
import dev.slotwise.processor.schema.ValueType.TextType;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import javax.lang.model.element.Modifier;

/** Text of a fixed width. Only a change is written, so bytes after a NUL survive a rewrite. */
record TextCodec(SlotRefs refs, TextType type) implements Codec {
  private static final Set<String> STANDARD =
      Set.of("US-ASCII", "ISO-8859-1", "UTF-8", "UTF-16LE", "UTF-16BE");

  @Override
  public TypeName getterType() {
    return ClassName.get(String.class);
  }

  @Override
  public CodeBlock read(CodeBlock at) {
    return CodeBlock.of(
        "$L($L, $L)", decoder(), storage().readBytes(at, refs.elementSize()), charset());
  }

  @Override
  public CodeBlock write(CodeBlock at, CodeBlock value) {
    CodeBlock size = refs.elementSize();
    CodeBlock room =
        type.pad() == Pad.TERMINATED ? CodeBlock.of("$L - $L", size, type.unitSize()) : size;
    return CodeBlock.builder()
        .beginControlFlow("if (!$L.equals($L))", value, read(at))
        .addStatement(
            "byte[] text = $L($S, $L, $L,$W$L,$W$L)",
            encoder(),
            refs.title(),
            value,
            charset(),
            room,
            size)
        .add(storage().writeBytes(at, CodeBlock.of("text")))
        .endControlFlow()
        .build();
  }

  @Override
  public CodeBlock describe(CodeBlock at, CodeBlock value) {
    String quote =
        refs.scope()
            .helper(
                "quote",
                method ->
                    method
                        .addModifiers(Modifier.STATIC)
                        .returns(String.class)
                        .addParameter(String.class, "text")
                        .addCode(
                            """
            $T start = text.length() > 40 ? text.substring(0, 40) + "..." : text;
            // Control characters would act on a terminal.
            return '"' + start.replaceAll("[\\\\p{Cc}\\\\p{Cf}]", "?") + '"';
            """,
                            String.class));
    return CodeBlock.of("$L($L)", quote, value);
  }

  private boolean padsWithSpaces() {
    return type.pad() == Pad.SPACE;
  }

  private String decoder() {
    String findEnd =
        padsWithSpaces()
            ? """
          byte[] space = " ".getBytes(charset);
          int end = bytes.length;
          while (end > 0 && $arrays:T.equals(bytes, end - space.length, end, space, 0, space.length)) {
            end -= space.length;
          }
          """
            : """
          byte[] nul = "\\0".getBytes(charset);
          int end = 0;
          while (end < bytes.length && !$arrays:T.equals(bytes, end, end + nul.length, nul, 0, nul.length)) {
            end += nul.length;
          }
          """;
    return refs.scope()
        .helper(
            padsWithSpaces() ? "textBeforeSpaces" : "textBeforeNul",
            method ->
                method
                    .addModifiers(Modifier.STATIC)
                    .returns(String.class)
                    .addParameter(JdkTypes.BYTES, "bytes")
                    .addParameter(Charset.class, "charset")
                    .addCode(
                        refs.scope()
                            .code(findEnd + "return new $string:T(bytes, 0, end, charset);\n")));
  }

  private String encoder() {
    String fill =
        """
        byte[] space = " ".getBytes(charset);
        for (int i = encoded.length; i < size; i++) {
          bytes[i] = space[i % space.length];
        }
        """;
    return refs.scope()
        .helper(
            padsWithSpaces() ? "padWithSpaces" : "padWithNuls",
            method ->
                method
                    .addModifiers(Modifier.STATIC)
                    .returns(JdkTypes.BYTES)
                    .addParameter(String.class, "slot")
                    .addParameter(String.class, "text")
                    .addParameter(Charset.class, "charset")
                    .addParameter(int.class, "room")
                    .addParameter(int.class, "size")
                    .addCode(
                        refs.scope()
                            .code(
                                """
            byte[] encoded = text.getBytes(charset);
            if (encoded.length > room) {
              throw new $illegalArgument:T(
                  slot + " has room for " + room + " bytes, but the text takes " + encoded.length);
            }
            byte[] bytes = $arrays:T.copyOf(encoded, size);
            $fill:Lif (!$decode:L(bytes, charset).equals(text)) {
              throw new $illegalArgument:T(
                  slot + " would not read this text back: it $flaw:L, or has a character outside " + charset);
            }
            return bytes;
            """,
                                Map.of(
                                    "fill",
                                    padsWithSpaces() ? fill : "",
                                    "decode",
                                    decoder(),
                                    "flaw",
                                    padsWithSpaces() ? "ends in a space" : "holds a NUL"))));
  }

  private CodeBlock charset() {
    String name = Charset.forName(type.charset()).name();
    String constant = name.toUpperCase(Locale.ROOT).replaceAll("\\W", "_");
    if (STANDARD.contains(name)) {
      return CodeBlock.of("$T.$L", StandardCharsets.class, constant);
    }
    return CodeBlock.of(
        "$L",
        refs.scope()
            .constant(
                "charset " + name,
                constant + "_CHARSET",
                ClassName.get(Charset.class),
                () -> CodeBlock.of("$T.forName($S)", Charset.class, name)));
  }

  private Storage storage() {
    return new Storage(refs.scope());
  }
}
