package dev.slotwise.processor.emit;

import com.palantir.javapoet.CodeBlock;
import com.palantir.javapoet.TypeName;
import dev.slotwise.processor.names.Binding;
import dev.slotwise.schema.Layout;
import dev.slotwise.schema.Part;
import java.util.Map;
import java.util.function.Supplier;

/**
 * A layout that a part holds, alone or as an element. Alone, it is opened from the variables {@code
 * start} and {@code size}; as an element, from {@code places}, {@code index} and {@code from}.
 */
record HeldLayout(SlotRefs refs) implements Codec {
  private static final String OPEN =
      """
      $1Ltry {
      $>$2L$<} catch (ArithmeticException | IllegalArgumentException | IllegalStateException e) {
        throw $3L($4S, $5L, e);
      }
      """;

  private static final String MEASURE =
      """
      $1T view = $2L;
      try {
        return start + view.byteSize();
      } catch (IllegalStateException e) {
        throw $3L($4S, -1, e);
      }
      """;

  @Override
  public TypeName getterType() {
    return refs.held(refs.slot().isGiven() ? Binding.READER : refs.scope().binding());
  }

  @Override
  public TypeName setterType() {
    return refs.held(Binding.READER);
  }

  @Override
  public boolean isView() {
    return true;
  }

  @Override
  public CodeBlock read(CodeBlock at) {
    return open(refs.scope().binding(), Map.of());
  }

  /** Needs the room but not the magic, so that a new file can be filled. */
  @Override
  public CodeBlock write(CodeBlock at, CodeBlock value) {
    return CodeBlock.of(
        "$L$T.viewOf(array, buffer, start).copyFrom($L);\n",
        checkHead(new Locals()),
        refs.held(Binding.WRITER),
        value);
  }

  /** Returns the statements that return where a single layout ends. */
  CodeBlock measure() {
    CodeBlock view = open(Binding.READER, Map.of());
    return refs.slot().layout().tail().isEmpty()
        ? CodeBlock.of("$L;\nreturn start + $L;\n", view, headSize())
        : refs.scope()
            .code(MEASURE, refs.held(Binding.READER), view, helpers().faultWithin(), refs.title());
  }

  /** Returns a view, after every check but that of its tail. */
  CodeBlock open(Binding binding, Map<String, Supplier<CodeBlock>> values) {
    boolean isList = refs.slot().isList();
    TermCode terms = new TermCode(refs, isList ? TermCode.Stage.IN_LIST : TermCode.Stage.PLACED);
    Locals locals = terms.locals();
    Layout held = refs.slot().layout();
    CodeBlock start = locals.useInt(isList ? "from" : "start");
    CodeBlock view =
        CodeBlock.of(
            "return $T.viewOf(array, buffer, $L$L)$L;\n",
            refs.held(binding),
            start,
            held.hasParts() ? placeAndGivens(terms, start) : "",
            held.holdsMagic() ? ".checkMagic()" : "");
    CodeBlock body =
        refs.scope()
            .code(
                OPEN,
                isList ? "" : checkHead(locals),
                held.hasParts() ? view : CodeBlock.of("$L;\n$L", helpers().deeper(), view),
                helpers().faultWithin(),
                refs.title(),
                isList ? locals.useInt("index") : "-1");
    return locals.helper(
        refs.scope(),
        refs.named(binding == Binding.WRITER ? "openWritable" : "open"),
        refs.held(binding),
        body,
        new Locals(),
        values);
  }

  /** Returns a test of the magic in a head that fits, at a position in the storage. */
  CodeBlock hasMagicAt(CodeBlock start) {
    return CodeBlock.of(
        "$T.matches($L, 0)",
        refs.held(Binding.READER),
        new Storage(refs.scope()).readBytes(CodeBlock.of("$L - offset", start), headSize()));
  }

  CodeBlock checkHead(Locals locals) {
    return CodeBlock.of(
        "$L($S, -1, $L, $L, start + $L);\n",
        helpers().fit(),
        refs.title(),
        locals.useInt("start"),
        headSize(),
        locals.useInt("size"));
  }

  CodeBlock headSize() {
    return CodeBlock.of("$T.SIZE", refs.held(Binding.OFFSETS));
  }

  private CodeBlock placeAndGivens(TermCode terms, CodeBlock start) {
    Part part = refs.slot().part();
    CodeBlock end =
        !part.isList()
            ? CodeBlock.of("start + size")
            : CodeBlock.of(
                part.each().isPresent() ? "from + (int) $L.each" : "$L.end",
                new ListPlaces(refs).variable(terms.locals()));
    CodeBlock.Builder code =
        CodeBlock.builder()
            .add(", $L, ", end)
            .add(
                part.isFile()
                    ? CodeBlock.of("$L, $L", start, end)
                    : CodeBlock.of("fileStart, fileEnd"))
            .add(", $L", helpers().deeper());
    refs.partTerms()
        .arguments()
        .forEach(argument -> code.add(", $L", new SharedGivens(refs).valueOf(argument, terms)));
    return code.build();
  }

  private PartHelpers helpers() {
    return new PartHelpers(refs.scope());
  }
}
