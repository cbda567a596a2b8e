package dev.slotwise.inspect;

import dev.slotwise.inspect.value.Hex;
import dev.slotwise.schema.Magic;
import java.nio.ByteBuffer;

/** A layout's magic. */
public final class MagicNode extends Node {
  private static final int MOST_SHOWN = 16;

  private final Magic magic;

  MagicNode(LayoutNode owner, Magic magic) {
    super(owner, "(magic)", magic.span());
    this.magic = magic;
  }

  @Override
  public long size() {
    return magic.bytes().size();
  }

  public ByteBuffer expected() {
    return ByteBuffer.wrap(magic.toByteArray());
  }

  public boolean isInPlace() {
    return bytes().equals(expected());
  }

  String mismatch() {
    return "offset %s holds %s, and not the magic %s"
        .formatted(offset(), Hex.start(bytes(), MOST_SHOWN), Hex.start(expected(), MOST_SHOWN));
  }
}
