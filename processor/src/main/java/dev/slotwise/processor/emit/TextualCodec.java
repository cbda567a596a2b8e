package dev.slotwise.processor.emit;

import com.palantir.javapoet.CodeBlock;

/** A codec of text, which can tell how many bytes a text would take. */
interface TextualCodec extends Codec {
  CodeBlock encodedLength(CodeBlock text);
}
