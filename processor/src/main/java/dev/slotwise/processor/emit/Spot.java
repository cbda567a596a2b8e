package dev.slotwise.processor.emit;

import com.palantir.javapoet.CodeBlock;
import dev.slotwise.processor.names.Binding;
import java.util.function.Supplier;

/**
 * What a path has come to. Each piece is generated only if it is asked for, since asking may add
 * statements. Positions are those in the storage.
 *
 * @param holder the view that has the member
 * @param indexes those of an element, as the arguments of a call
 * @param view the opened layout
 * @param base where a layout starts, once it has been opened
 */
record Spot(
    Supplier<CodeBlock> holder,
    Supplier<CodeBlock> indexes,
    Supplier<Expression> start,
    Supplier<Expression> end,
    Supplier<CodeBlock> view,
    Supplier<Expression> base) {
  static final CodeBlock THIS = CodeBlock.of("this");

  // The variables in which a condition finds the element that it is about.
  static final String IT_HOLDER = "itHolder";
  static final String IT_INDEX = "itIndex";
  static final String IT_START = "itStart";
  static final String IT_END = "itEnd";
  static final String IT_VIEW = "itView";

  /** Returns a layout of which only the members are asked for. */
  static Spot ofLayout(Supplier<CodeBlock> view, Supplier<Expression> base) {
    return new Spot(view, () -> CodeBlock.of(""), base, base, view, base);
  }

  static Spot ofThis() {
    return ofLayout(() -> THIS, () -> number(CodeBlock.of("offset")));
  }

  static Spot ofIt(SlotRefs list, Locals locals) {
    Supplier<Expression> start = () -> number(locals.useInt(IT_START));
    return new Spot(
        () -> locals.use(IT_HOLDER, list.scope().type(Binding.READER.of(list.owner().name()))),
        () -> locals.useInt(IT_INDEX),
        start,
        () -> number(locals.useInt(IT_END)),
        () -> locals.use(IT_VIEW, list.held(Binding.READER)),
        start);
  }

  static Expression number(CodeBlock code) {
    return Expression.of(code, false);
  }

  /** Returns what stands before the name of a view's method: nothing, or the view and a dot. */
  static CodeBlock before(CodeBlock view) {
    return view.equals(THIS) ? CodeBlock.of("") : CodeBlock.of("$L.", view);
  }

  static CodeBlock callGetter(CodeBlock view, SlotRefs member, CodeBlock indexes) {
    return view.equals(THIS)
        ? member.callGetter(indexes)
        : CodeBlock.of("$L.$L($L)", view, member.slot().name(), indexes);
  }
}
