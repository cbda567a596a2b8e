package dev.slotwise.inspect.value;

import dev.slotwise.inspect.InspectException;
import dev.slotwise.schema.StoredBits;
import dev.slotwise.schema.text.Escapes;
import java.nio.ByteBuffer;
import java.util.Locale;

/** An integer that is zero or not. */
record BooleanCodec(StoredBits bits) implements Codec {
  @Override
  public Value read(ByteBuffer element) {
    return new Value.Flag(bits.read(element) != 0);
  }

  @Override
  public void write(ByteBuffer element, Value value) {
    if (!require(Value.Flag.class, value).equals(read(element))) {
      bits.write(element, bits.read(element) == 0 ? 1 : 0);
    }
  }

  @Override
  public Value parse(String typed) {
    return switch (typed.strip().toLowerCase(Locale.ROOT)) {
      case "true", "1" -> new Value.Flag(true);
      case "false", "0" -> new Value.Flag(false);
      default -> throw new InspectException("it holds true or false, not " + Escapes.quoted(typed));
    };
  }

  @Override
  public String typeName() {
    return "boolean";
  }

  @Override
  public String display(ByteBuffer element) {
    long stored = bits.read(element);
    return read(element)
        + (stored == 0 || stored == 1 ? "" : " (" + Long.toUnsignedString(stored) + ")");
  }
}
