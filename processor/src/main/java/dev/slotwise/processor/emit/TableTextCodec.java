package dev.slotwise.processor.emit;

import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.CodeBlock;
import com.palantir.javapoet.MethodSpec;
import com.palantir.javapoet.TypeName;
import dev.slotwise.schema.CharTable;
import dev.slotwise.schema.Pad;
import dev.slotwise.schema.ValueType.TextType;
import dev.slotwise.schema.text.Escapes;
import dev.slotwise.schema.text.Phrases;
import java.util.ArrayList;
import java.util.List;
import java.util.OptionalInt;

/** Text whose characters come from a table in the bindings: an alphabet's, or a charset's. */
record TableTextCodec(SlotRefs refs, TextType type, CharTable table) implements TextualCodec {
  private static final int LETTERS_PER_LINE = 8;

  private static final String LENGTH_BEFORE_END =
      """
      int lengthBeforeEnd(int at, int size, int end) {
        int length = 0;
        while (length < size && ($1L(at + length) & 0xFF) != end) {
          length++;
        }
        return length;
      }
      """;

  private static final String LENGTH_BEFORE_FILLER =
      """
      int lengthBeforeFiller(int at, int size, int filler) {
        int length = size;
        while (length > 0 && ($1L(at + length - 1) & 0xFF) == filler) {
          length--;
        }
        return length;
      }
      """;

  private static final String DECODE_CHARSET =
      """
      static String decodeCharacters(byte[] bytes, String letters) {
        char[] text = new char[bytes.length];
        for (int i = 0; i < text.length; i++) {
          text[i] = letters.charAt(bytes[i] & 0xFF);
        }
        return new String(text);
      }
      """;

  private static final String DECODE_ALPHABET =
      """
      static String decodeLetters(byte[] bytes, String letters) {
        StringBuilder text = new StringBuilder(bytes.length);
        for (byte code : bytes) {
          char letter = letters.charAt(code & 0xFF);
          if (letter == '\\uFFFD') {
            text.append('{').append(HexFormat.of().withUpperCase().toHexDigits(code)).append('}');
          } else {
            text.append(letter);
          }
        }
        return text.toString();
      }
      """;

  private static final String CODE_OF =
      """
      static int codeOfLetter(String slot, char letter, String letters) {
        int code = letter == '\\uFFFD' ? -1 : letters.indexOf(letter);
        if (code < 0) {
          throw new IllegalArgumentException(slot + " has no byte for the character U+" \
      + HexFormat.of().withUpperCase().toHexDigits(letter));
        }
        return code;
      }
      """;

  private static final String ENCODE_CHARSET =
      """
      static byte[] encodeCharacters(String slot, String text, String letters) {
        byte[] bytes = new byte[text.length()];
        for (int i = 0; i < bytes.length; i++) {
          bytes[i] = (byte) $1L(slot, text.charAt(i), letters);
        }
        return bytes;
      }
      """;

  private static final String ENCODE_ALPHABET =
      """
      static byte[] encodeLetters(String slot, String text, String letters) {
        byte[] bytes = new byte[text.length()];
        int length = 0;
        int next = 0;
        while (next < text.length()) {
          if (text.charAt(next) == '{') {
            String number = text.substring(next, Math.min(next + 4, text.length()));
            int code = number.matches("[{]\\\\p{XDigit}{2}[}]") ? HexFormat.fromHexDigits(number, 1, 3) : -1;
            if (code < 0 || letters.charAt(code) != '\\uFFFD') {
              throw new IllegalArgumentException(slot + " would not read this text back: braces hold" \
      + " the two hex digits of a byte that has no letter");
            }
            bytes[length++] = (byte) code;
            next += 4;
          } else {
            bytes[length++] = (byte) $1L(slot, text.charAt(next++), letters);
          }
        }
        return Arrays.copyOf(bytes, length);
      }
      """;

  private static final String WRITE =
      """
      void write(int at, int size, String letters, int filler, String slot, int room, String text) {
        byte[] held = $1L;
        if (text.equals($2L(held, letters))) {
          return;
        }
        byte[] encoded = $3L(slot, text, letters);
        if (Arrays.equals(encoded, held)) {
          return;
        } else if (encoded.length > room) {
          throw new IllegalArgumentException(slot + " has room for " + room + " bytes, but the text takes " + encoded.length);
        }
        $4L$5L(at, encoded);
        for (int i = encoded.length; i < size; i++) {
          $6L(at + i, filler);
        }
      }
      """;

  private static final String CHECK_END =
      """
      if (filler < 0 && encoded.length < size) {
        throw new IllegalArgumentException(slot + " has no byte that ends a text, so the text must take all " \
      + size + " bytes, not " + encoded.length);
      }
      for (byte code : encoded) {
        if ((code & 0xFF) == filler) {
          throw new IllegalArgumentException(slot + " would not read this text back: it holds the byte that ends a text");
        }
      }
      """;

  private static final String CHECK_SPACE =
      """
      if (text.endsWith(" ")) {
        throw new IllegalArgumentException(slot + " would not read this text back: it ends in a space");
      }
      """;

  @Override
  public TypeName getterType() {
    return ClassName.get(String.class);
  }

  @Override
  public CodeBlock read(CodeBlock at) {
    return decode(at, length(at));
  }

  @Override
  public CodeBlock write(CodeBlock at, CodeBlock value) {
    CodeBlock size = refs.elementSize();
    String name =
        (isAlphabet() ? "writeLetters" : "writeCharacters")
            + (padsWithSpaces() ? "AndSpaces" : "AndEnd");
    return CodeBlock.of(
        "$L($L, $L, $L, $L, $S, $L, $L);\n",
        refs.scope().helperNamed(name, name, this::writer),
        at,
        size,
        letters(),
        filler(),
        refs.title(),
        type.pad() == Pad.TERMINATED && !refs.isTextOfFoundLength()
            ? CodeBlock.of("$L - 1", size)
            : size,
        value);
  }

  @Override
  public CodeBlock describe(CodeBlock at, CodeBlock value) {
    int most = TextCodec.MOST_BYTES_DESCRIBED;
    CodeBlock start =
        refs.slot().elementSize() > most
            ? decode(at, CodeBlock.of("$T.min($L, $L)", Math.class, most, length(at)))
            : value;
    return new ObjectMethods(refs.scope()).inQuotes(start);
  }

  @Override
  public CodeBlock encodedLength(CodeBlock text) {
    return CodeBlock.of("$L($S, $L, $L).length", encoder(), refs.title(), text, letters());
  }

  private String encoder() {
    return refs.scope()
        .helper(isAlphabet() ? ENCODE_ALPHABET : ENCODE_CHARSET, refs.scope().helper(CODE_OF));
  }

  private MethodSpec.Builder writer() {
    ClassScope scope = refs.scope();
    return scope
        .templates()
        .method(
            WRITE,
            storage()
                .readBytes(CodeBlock.of("at"), CodeBlock.of("$L(at, size, filler)", measurer())),
            decoder(),
            encoder(),
            scope.code(padsWithSpaces() ? CHECK_SPACE : CHECK_END),
            storage().bytesWriter(),
            storage().byteWriter());
  }

  private CodeBlock decode(CodeBlock at, CodeBlock length) {
    return CodeBlock.of("$L($L, $L)", decoder(), storage().readBytes(at, length), letters());
  }

  private CodeBlock length(CodeBlock at) {
    return CodeBlock.of("$L($L, $L, $L)", measurer(), at, refs.elementSize(), filler());
  }

  private String decoder() {
    return refs.scope().helper(isAlphabet() ? DECODE_ALPHABET : DECODE_CHARSET);
  }

  private String measurer() {
    return refs.scope()
        .helper(
            padsWithSpaces() ? LENGTH_BEFORE_FILLER : LENGTH_BEFORE_END, storage().byteReader());
  }

  /** Returns the byte that follows the text, or -1 if the table has none. */
  private String filler() {
    OptionalInt filler = table.filler(type.pad());
    return filler.isPresent() ? Phrases.hex(filler.getAsInt()) : "-1";
  }

  private String letters() {
    List<CodeBlock> lines = new ArrayList<>();
    for (int first = 0; first < CharTable.SIZE; first += LETTERS_PER_LINE) {
      lines.add(
          CodeBlock.of(
              "$L", Escapes.quoted(table.letters().substring(first, first + LETTERS_PER_LINE))));
    }
    return refs.scope()
        .constant(
            "letters " + table.letters(),
            Phrases.upperSnakeCase(type.charset()).replaceAll("\\W", "_") + "_TABLE",
            getterType(),
            field ->
                field
                    .addJavadoc("The character of each byte, or U+FFFD where it has none.\n")
                    .initializer(CodeBlock.join(lines, " + ")));
  }

  private boolean isAlphabet() {
    return table.alphabet().isPresent();
  }

  private boolean padsWithSpaces() {
    return type.pad() == Pad.SPACE;
  }

  private Storage storage() {
    return new Storage(refs.scope());
  }
}
