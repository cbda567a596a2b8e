package dev.slotwise.inspect.value;

import dev.slotwise.inspect.InspectException;
import dev.slotwise.schema.Endian;
import dev.slotwise.schema.text.Escapes;
import java.nio.ByteBuffer;
import java.util.UUID;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** A UUID. The byte order is that of its first three fields; the last eight bytes have none. */
record UuidCodec(Endian order) implements Codec {
  private static final Pattern FORM =
      Pattern.compile("\\{?(\\p{XDigit}{8}(?:-\\p{XDigit}{4}){3}-\\p{XDigit}{12})}?");

  @Override
  public Value read(ByteBuffer element) {
    return new Value.Id(new UUID(inOrder(element.getLong(0)), element.getLong(Long.BYTES)));
  }

  @Override
  public void write(ByteBuffer element, Value value) {
    UUID uuid = require(Value.Id.class, value).uuid();
    element.putLong(0, inOrder(uuid.getMostSignificantBits()));
    element.putLong(Long.BYTES, uuid.getLeastSignificantBits());
  }

  @Override
  public Value parse(String typed) {
    Matcher uuid = FORM.matcher(typed.strip());
    if (!uuid.matches()) {
      throw new InspectException(
          Escapes.quoted(typed) + " is not a UUID, such as 00112233-4455-6677-8899-aabbccddeeff");
    }
    return new Value.Id(UUID.fromString(uuid.group(1)));
  }

  @Override
  public String typeName() {
    return "UUID";
  }

  private long inOrder(long fields) {
    if (order == Endian.BIG_ENDIAN) {
      return fields;
    }
    return ByteBuffer.allocate(Long.BYTES)
        .putInt(Integer.reverseBytes((int) (fields >>> Integer.SIZE)))
        .putShort(Short.reverseBytes((short) (fields >>> Short.SIZE)))
        .putShort(Short.reverseBytes((short) fields))
        .getLong(0);
  }
}
