package dev.slotwise.schema;

import java.util.List;

/** Fixed bytes, each from 0 to 255. */
public record Magic(int offset, List<Integer> bytes, Position position) implements Region {
  public Magic {
    bytes = List.copyOf(bytes);
  }

  @Override
  public Span span() {
    return new Span(offset, bytes.size());
  }

  public byte[] toByteArray() {
    return ByteLists.toArray(bytes);
  }
}
