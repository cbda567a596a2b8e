package dev.slotwise.processor.emit;

import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.CodeBlock;
import com.palantir.javapoet.TypeName;
import java.util.Optional;

/** A user's record of one component, stored as that component. */
record RecordCodec(ClassName type, String component, Codec stored) implements Codec {
  @Override
  public TypeName getterType() {
    return type;
  }

  @Override
  public CodeBlock read(CodeBlock at) {
    return CodeBlock.of("new $T($L)", type, stored.read(at));
  }

  @Override
  public CodeBlock write(CodeBlock at, CodeBlock value) {
    return CodeBlock.builder()
        .addStatement("$T component = $L.$L()", stored.getterType(), value, component)
        .add(stored.writeAsRead(at, CodeBlock.of("component")))
        .build();
  }

  /** Shows the component, since the record's constructor may refuse what the bytes hold. */
  @Override
  public CodeBlock describe(CodeBlock at, CodeBlock value) {
    return stored.describe(at, stored.read(at));
  }

  @Override
  public Optional<Codec> storedCode() {
    return stored.storedCode();
  }
}
