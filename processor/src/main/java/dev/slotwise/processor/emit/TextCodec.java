package dev.slotwise.processor.emit;

import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.CodeBlock;
import com.palantir.javapoet.MethodSpec;
import com.palantir.javapoet.TypeName;
import dev.slotwise.schema.Pad;
import dev.slotwise.schema.ValueType.TextType;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.function.Consumer;

/**
 * Text of a fixed width. Only a change is written, so bytes after a NUL survive a rewrite. The
 * padding is never copied out, since a slot may be larger than the heap.
 */
record TextCodec(SlotRefs refs, TextType type) implements Codec {
  private static final Set<String> STANDARD =
      Set.of("US-ASCII", "ISO-8859-1", "UTF-8", "UTF-16LE", "UTF-16BE");

  /** Enough bytes, in any charset, for more characters than {@code toString} shows. */
  private static final int MOST_BYTES_DESCRIBED = 256;

  private static final String LENGTH_BEFORE_NUL =
      """
      byte[] nul = "\\0".getBytes(charset);
      int length = 0;
      while (length < size && !$holds:L(at + length, nul)) {
        length += nul.length;
      }
      return length;
      """;

  private static final String LENGTH_BEFORE_SPACES =
      """
      byte[] space = " ".getBytes(charset);
      int length = size;
      while (length > 0 && $holds:L(at + length - space.length, space)) {
        length -= space.length;
      }
      return length;
      """;

  private static final String WRITE =
      """
      byte[] held = $held:L;
      $string:T old = new $string:T(held, charset);
      if (text.equals(old)) {
        return;
      }
      if (text.indexOf('\\uFFFD') >= 0 && !$arrays:T.equals(old.getBytes(charset), held)) {
        throw new $illegalArgument:T(slot + " holds bytes that are no text in " + charset
            + ", and U+FFFD would take their place; leave it out, or edit the raw bytes");
      }
      byte[] encoded = text.getBytes(charset);
      if (encoded.length > room) {
        throw new $illegalArgument:T(
            slot + " has room for " + room + " bytes, but the text takes " + encoded.length);
      }
      if (text.$flawTest:L || !new $string:T(encoded, charset).equals(text)) {
        throw new $illegalArgument:T(slot + " would not read this text back: it $flaw:L,"
            + " or has a character outside " + charset);
      }
      $store:Lbyte[] padding = "$padding:L".getBytes(charset);
      for (int i = encoded.length; i < size; i += padding.length) {
        $pad:L}
      """;

  @Override
  public TypeName getterType() {
    return ClassName.get(String.class);
  }

  @Override
  public CodeBlock read(CodeBlock at) {
    String reader =
        onSlot(
            padsWithSpaces() ? "readTextBeforeSpaces" : "readTextBeforeNul",
            method ->
                method
                    .returns(String.class)
                    .addStatement("return new $T($L, charset)", String.class, unpaddedBytes()));
    return CodeBlock.of("$L($L, $L, $L)", reader, at, refs.elementSize(), charset());
  }

  @Override
  public CodeBlock write(CodeBlock at, CodeBlock value) {
    CodeBlock size = refs.elementSize();
    CodeBlock room =
        type.pad() == Pad.TERMINATED ? CodeBlock.of("$L - $L", size, type.unitSize()) : size;
    return CodeBlock.builder()
        .addStatement(
            "$L($L, $L, $L,$W$S,$W$L, $L)",
            writer(),
            at,
            size,
            charset(),
            refs.title(),
            room,
            value)
        .build();
  }

  @Override
  public CodeBlock describe(CodeBlock at, CodeBlock value) {
    CodeBlock start = value;
    if (refs.slot().elementSize() > MOST_BYTES_DESCRIBED) {
      CodeBlock length =
          CodeBlock.of(
              "$T.min($L, $L($L, $L, $L))",
              Math.class,
              MOST_BYTES_DESCRIBED,
              measurer(),
              at,
              refs.elementSize(),
              charset());
      start =
          CodeBlock.of("new $T($L, $L)", String.class, storage().readBytes(at, length), charset());
    }
    return CodeBlock.of(
        "'\"' + $L($L, 40) + '\"'", new ObjectMethods(refs.scope()).shortener(), start);
  }

  private boolean padsWithSpaces() {
    return type.pad() == Pad.SPACE;
  }

  private CodeBlock unpaddedBytes() {
    return storage()
        .readBytes(CodeBlock.of("at"), CodeBlock.of("$L(at, size, charset)", measurer()));
  }

  private String measurer() {
    return onSlot(
        padsWithSpaces() ? "lengthBeforeSpaces" : "lengthBeforeNul",
        method ->
            method
                .returns(int.class)
                .addCode(
                    refs.scope()
                        .code(
                            padsWithSpaces() ? LENGTH_BEFORE_SPACES : LENGTH_BEFORE_NUL,
                            Map.of("holds", storage().comparer()))));
  }

  private String writer() {
    return onSlot(
        padsWithSpaces() ? "writeTextAndSpaces" : "writeTextAndNuls",
        method ->
            method
                .addParameter(String.class, "slot")
                .addParameter(int.class, "room")
                .addParameter(String.class, "text")
                .addCode(
                    refs.scope()
                        .code(
                            WRITE,
                            Map.of(
                                "held",
                                unpaddedBytes(),
                                "flawTest",
                                padsWithSpaces() ? "endsWith(\" \")" : "contains(\"\\0\")",
                                "flaw",
                                padsWithSpaces() ? "ends in a space" : "holds a NUL",
                                "padding",
                                padsWithSpaces() ? " " : "\\0",
                                "store",
                                storage().writeBytes(CodeBlock.of("at"), CodeBlock.of("encoded")),
                                "pad",
                                storage()
                                    .writeBytes(
                                        CodeBlock.of("at + i"), CodeBlock.of("padding"))))));
  }

  /** Returns a helper whose first parameters say where a text lies, and in which charset. */
  private String onSlot(String name, Consumer<MethodSpec.Builder> definition) {
    return refs.scope()
        .helper(
            name,
            method ->
                definition.accept(
                    method
                        .addParameter(int.class, "at")
                        .addParameter(int.class, "size")
                        .addParameter(Charset.class, "charset")));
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
