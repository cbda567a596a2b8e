package dev.slotwise.processor.emit;

import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.CodeBlock;
import com.palantir.javapoet.TypeName;
import dev.slotwise.schema.Pad;
import dev.slotwise.schema.ValueType.TextType;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.util.Locale;
import java.util.Set;

/**
 * Text of a fixed width. Only a change is written, so bytes after a NUL survive a rewrite. The
 * padding is never copied out, since a slot may be larger than the heap.
 */
record TextCodec(SlotRefs refs, TextType type) implements TextualCodec {
  private static final Set<String> STANDARD =
      Set.of("US-ASCII", "ISO-8859-1", "UTF-8", "UTF-16LE", "UTF-16BE");

  /** Enough bytes, in any charset, for more characters than {@code toString} shows. */
  static final int MOST_BYTES_DESCRIBED = 256;

  private static final String LENGTH_BEFORE_NUL =
      """
      int lengthBeforeNul(int at, int size, Charset charset) {
        byte[] nul = "\\0".getBytes(charset);
        int length = 0;
        while (length < size && !$1L(at + length, nul)) {
          length += nul.length;
        }
        return length;
      }
      """;

  private static final String LENGTH_BEFORE_SPACES =
      """
      int lengthBeforeSpaces(int at, int size, Charset charset) {
        byte[] space = " ".getBytes(charset);
        int length = size;
        while (length > 0 && $1L(at + length - space.length, space)) {
          length -= space.length;
        }
        return length;
      }
      """;

  private static final String READ =
      """
      String read(int at, int size, Charset charset) {
        return new String($1L, charset);
      }
      """;

  private static final String WRITE =
      """
      void write(int at, int size, Charset charset, String slot, int room, String text) {
        byte[] held = $1L;
        String old = new String(held, charset);
        if (text.equals(old)) {
          return;
        }
        if (text.indexOf('\\uFFFD') >= 0 && !Arrays.equals(old.getBytes(charset), held)) {
          throw new IllegalArgumentException(slot + " holds bytes that are no text in " + charset \
      + ", and U+FFFD would take their place; leave it out, or edit the raw bytes");
        }
        byte[] encoded = text.getBytes(charset);
        if (encoded.length > room) {
          throw new IllegalArgumentException(slot + " has room for " + room + " bytes, but the text takes " + encoded.length);
        }
        if (text.$3L("$4L") || !new String(encoded, charset).equals(text)) {
          throw new IllegalArgumentException(slot + " would not read this text back: it $5L," \
      + " or has a character outside " + charset);
        }
        $2L(at, encoded);
        byte[] padding = "$4L".getBytes(charset);
        for (int i = encoded.length; i < size; i += padding.length) {
          $2L(at + i, padding);
        }
      }
      """;

  @Override
  public TypeName getterType() {
    return ClassName.get(String.class);
  }

  @Override
  public CodeBlock read(CodeBlock at) {
    String name = padsWithSpaces() ? "readTextBeforeSpaces" : "readTextBeforeNul";
    String reader =
        refs.scope()
            .helperNamed(name, name, () -> refs.scope().templates().method(READ, unpaddedBytes()));
    return CodeBlock.of("$L($L, $L, $L)", reader, at, refs.elementSize(), charset());
  }

  @Override
  public CodeBlock write(CodeBlock at, CodeBlock value) {
    CodeBlock size = refs.elementSize();
    CodeBlock room =
        type.pad() == Pad.TERMINATED && !refs.isTextOfFoundLength()
            ? CodeBlock.of("$L - $L", size, type.unitSize())
            : size;
    return CodeBlock.of(
        "$L($L, $L, $L, $S, $L, $L);\n", writer(), at, size, charset(), refs.title(), room, value);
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
    return new ObjectMethods(refs.scope()).inQuotes(start);
  }

  @Override
  public CodeBlock encodedLength(CodeBlock text) {
    return CodeBlock.of("$L.getBytes($L).length", text, charset());
  }

  private boolean padsWithSpaces() {
    return type.pad() == Pad.SPACE;
  }

  private CodeBlock unpaddedBytes() {
    return storage()
        .readBytes(CodeBlock.of("at"), CodeBlock.of("$L(at, size, charset)", measurer()));
  }

  private String measurer() {
    return refs.scope()
        .helper(padsWithSpaces() ? LENGTH_BEFORE_SPACES : LENGTH_BEFORE_NUL, storage().comparer());
  }

  private String writer() {
    String name = padsWithSpaces() ? "writeTextAndSpaces" : "writeTextAndNuls";
    Templates templates = refs.scope().templates();
    String store = storage().bytesWriter();
    return refs.scope()
        .helperNamed(
            name,
            name,
            () ->
                padsWithSpaces()
                    ? templates.method(
                        WRITE, unpaddedBytes(), store, "endsWith", " ", "ends in a space")
                    : templates.method(
                        WRITE, unpaddedBytes(), store, "contains", "\\0", "holds a NUL"));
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
                field -> field.initializer("$T.forName($S)", Charset.class, name)));
  }

  private Storage storage() {
    return new Storage(refs.scope());
  }
}
