package dev.slotwise.inspect.value;

import dev.slotwise.inspect.InspectException;
import dev.slotwise.schema.text.Phrases;
import java.nio.ByteBuffer;
import java.util.HexFormat;

/** Raw bytes, which people type as hex digits. */
record BytesCodec(int size) implements Codec {
  @Override
  public Value read(ByteBuffer element) {
    return new Value.Raw(element);
  }

  @Override
  public void write(ByteBuffer element, Value value) {
    ByteBuffer bytes = require(Value.Raw.class, value).bytes();
    if (bytes.limit() != size) {
      throw new InspectException("it holds " + Phrases.bytes(size) + ", not " + bytes.limit());
    }
    element.put(0, bytes, 0, size);
  }

  @Override
  public Value parse(String typed) {
    String digits = typed.strip().replaceFirst("^0[xX]", "").replaceAll("[\\s:_]", "");
    if (digits.length() != 2L * size || !digits.chars().allMatch(HexFormat::isHexDigit)) {
      throw new InspectException(
          "it holds " + Phrases.bytes(size) + ": give " + 2L * size + " hex digits");
    }
    return new Value.Raw(ByteBuffer.wrap(HexFormat.of().parseHex(digits)));
  }

  @Override
  public String typeName() {
    return "raw bytes";
  }
}
