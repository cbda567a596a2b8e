package dev.slotwise.cli.tree;

import dev.slotwise.processor.schema.Magic;
import java.nio.ByteBuffer;

/** A layout's magic. */
public record Fixed(Struct owner, Magic magic) implements Node {
  @Override
  public SlotPath path() {
    return owner.path().slot("(magic)");
  }

  @Override
  public int offset() {
    return owner.offset() + magic.offset();
  }

  @Override
  public int size() {
    return magic.bytes().size();
  }

  public boolean isInPlace(ByteBuffer layoutBytes) {
    return in(layoutBytes).equals(expected());
  }

  public ByteBuffer expected() {
    return ByteBuffer.wrap(magic.toByteArray());
  }
}
