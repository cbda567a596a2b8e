package dev.slotwise.processor.emit;

import com.palantir.javapoet.CodeBlock;
import com.palantir.javapoet.TypeName;
import dev.slotwise.schema.Kind;
import java.util.function.Function;

/** The bodies of a part's getters and setters: each finds the place, and then uses a codec. */
record PartAccessors(SlotRefs refs, Function<SlotRefs, Codec> codec) {
  private static final CodeBlock AT = CodeBlock.of("at");
  private static final CodeBlock VALUE = CodeBlock.of("value");

  private static final String NEW_LIST =
      """
      $1Lreturn new $2T<$3T>(places) {
        @Override $3T element(int index, int from) {
          return $4L;
        }

        @Override public Iterator<$3T> iterator() {
          return new Iterator<$3T>() {
      $>$>$>$5L$<$<$<    };
        }
      };
      """;

  private static final String WALKING =
      """
      private int index;
      private int next = places.start;

      @Override public boolean hasNext() {
        return places.more(index, next);
      }

      @Override public $1T next() {
        if (!hasNext()) {
          throw new NoSuchElementException();
        }
        int from = next;
        next = places.step(index, from);
        return element(index++, from);
      }
      """;

  private static final String COUNTING =
      """
      private int index;

      @Override public boolean hasNext() {
        return places.more(index, places.start);
      }

      @Override public $1T next() {
        if (!hasNext()) {
          throw new NoSuchElementException();
        }
        int from = $2L;
        return element(index++, from);
      }
      """;

  private static final String CHECK_SAME_LENGTH =
      """
      static void checkSameLength(String part, int size, int encoded) {
        if (encoded != size) {
          throw new IllegalArgumentException(part + " has " + size + " bytes and cannot be resized, but the text takes " + encoded);
        }
      }
      """;

  private static final String WRITE_IN_PLACE =
      """
      if ($5L.equals($1L)) {
        return this;
      }
      $2L($3S, size, $4L);
      """;

  private static final String KEEP_END =
      """
      byte[] old = $1L;
      $2Lif ($3L != size) {
        $4L(at, old);
        throw new IllegalArgumentException($5S);
      }
      """;

  /** Returns the body of {@code name()}, or for a list that of {@code name(index)}. */
  CodeBlock getter() {
    return refs.slot().isList()
        ? CodeBlock.of("$Lreturn $L;\n", findElement(), element())
        : CodeBlock.of("$L$L$L", codec.apply(refs).ifAbsent(), declareValue(), read());
  }

  CodeBlock list() {
    ClassScope scope = refs.scope();
    ListPlaces places = new ListPlaces(refs);
    TypeName type = codec.apply(refs).getterType().box();
    return scope.code(
        NEW_LIST,
        places.declare(),
        new ListClasses(scope).partList(),
        type,
        element(),
        places.isWalked()
            ? scope.code(WALKING, type)
            : scope.code(COUNTING, type, places.multiplied()));
  }

  CodeBlock storedGetter() {
    return CodeBlock.of(
        "$L$L$L",
        refs.slot().isList() ? "" : refs.checkPresence(CodeBlock.of("")),
        declareValue(),
        read());
  }

  CodeBlock setter() {
    return CodeBlock.of(
        "$L$L$Lreturn this;\n",
        refs.checkPresence(CodeBlock.of("")),
        declareValue(),
        refs.isTextOfFoundLength()
            ? replaceText()
            : refs.statementsInOrder(ordered -> codec.apply(ordered).write(AT, VALUE)));
  }

  /** Nothing moves, so the new text must take the bytes of the old and end where that did. */
  private CodeBlock replaceText() {
    ClassScope scope = refs.scope();
    Codec text = Codecs.ofKind(refs);
    CodeBlock string =
        refs.slot()
            .valueRecord()
            .map(type -> CodeBlock.of("value.$L()", type.component()))
            .orElse(VALUE);
    CodeBlock checks =
        scope.code(
            WRITE_IN_PLACE,
            text.read(AT),
            scope.helper(CHECK_SAME_LENGTH),
            refs.title(),
            ((TextualCodec) text).encodedLength(string),
            string);
    CodeBlock write = codec.apply(refs).write(AT, VALUE);
    if (refs.slot().isList() || refs.slot().part().before().isEmpty()) {
      return CodeBlock.of("$L$L", checks, write);
    }
    Storage storage = new Storage(scope);
    return CodeBlock.of(
        "$L$L",
        checks,
        scope.code(
            KEEP_END,
            storage.readBytes(AT, refs.elementSize()),
            write,
            new PartPlace(refs).size(),
            storage.bytesWriter(),
            refs.title() + " would not read this text back: it holds the bytes that end it"));
  }

  private CodeBlock declareValue() {
    return refs.slot().isList()
        ? CodeBlock.of("$L$L", findElement(), new ListPlaces(refs).declareValue(new Locals()))
        : new PartPlace(refs).declareValue();
  }

  private CodeBlock findElement() {
    return CodeBlock.of("$Lint from = places.require(index);\n", new ListPlaces(refs).declare());
  }

  /** Returns the element at {@code index} and {@code from}, as a call of a method of the view. */
  private CodeBlock element() {
    if (refs.slot().kind() == Kind.LAYOUT) {
      return codec.apply(refs).read(AT);
    }
    Locals locals = new Locals();
    CodeBlock body = CodeBlock.of("$L$L", new ListPlaces(refs).declareValue(locals), read());
    return locals.helper(
        refs.scope(),
        refs.named(refs.scope().isWriter() ? "writableElementOf" : "elementOf"),
        codec.apply(refs).getterType(),
        body,
        new Locals());
  }

  private CodeBlock read() {
    return CodeBlock.of("return $L;\n", refs.inOrder(ordered -> codec.apply(ordered).read(AT)));
  }
}
