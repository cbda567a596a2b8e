package dev.slotwise.processor.emit;

import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.CodeBlock;
import com.palantir.javapoet.TypeName;
import dev.slotwise.processor.names.Binding;
import dev.slotwise.schema.ValueType.NestedType;
import java.util.Optional;

/** Another layout, as a view of the same bytes: a reader in a reader, and a writer in a writer. */
record NestedCodec(SlotRefs refs, NestedType type) implements Codec {
  @Override
  public TypeName getterType() {
    return binding(refs.scope().binding());
  }

  @Override
  public TypeName setterType() {
    return binding(Binding.READER);
  }

  @Override
  public CodeBlock read(CodeBlock at) {
    return read(at, Backing.EITHER);
  }

  @Override
  public CodeBlock read(CodeBlock at, Backing backing) {
    return checksMagic() ? CodeBlock.of("$L.checkMagic()", view(at, backing)) : view(at, backing);
  }

  @Override
  public CodeBlock write(CodeBlock at, CodeBlock value) {
    return CodeBlock.of("$L.copyFrom($L);\n", view(at, Backing.EITHER), value);
  }

  @Override
  public CodeBlock describe(CodeBlock at, CodeBlock value) {
    return CodeBlock.of("$S", "{...}");
  }

  @Override
  public boolean isView() {
    return true;
  }

  @Override
  public Optional<CodeBlock> list(Backing backing) {
    return checksMagic() || type.hasParts()
        ? Optional.empty()
        : Optional.of(
            CodeBlock.of(
                "$T.viewsOf($L, offset + $L, $L)",
                getterType(),
                backing.arguments(refs.scope()),
                refs.constant("OFFSET"),
                refs.constant("COUNT")));
  }

  private boolean checksMagic() {
    return MagicMethods.mayLackMagic(refs.slot());
  }

  private CodeBlock view(CodeBlock at, Backing backing) {
    return new FileViews(refs.scope())
        .inSlot(refs.scope().binding(), type, backing.arguments(refs.scope()), at);
  }

  private ClassName binding(Binding binding) {
    return refs.scope().type(binding.of(type.layout().name()));
  }
}
