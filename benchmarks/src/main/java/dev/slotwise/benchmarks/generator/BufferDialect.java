package dev.slotwise.benchmarks.generator;

import dev.slotwise.schema.Layout;
import dev.slotwise.schema.Slot;
import java.util.List;

/** Absolute gets on a little-endian buffer. */
final class BufferDialect implements Dialect {
  @Override
  public String className() {
    return "BufferSums";
  }

  @Override
  public String parameters(Layout layout, List<Slot> path) {
    return "java.nio.ByteBuffer buffer, int at";
  }

  @Override
  public String parameterNames() {
    return "buffer, at";
  }

  @Override
  public String nested(Place place) {
    return "buffer, " + place.offset();
  }

  @Override
  public String number(Place place) {
    String getter =
        switch (place.slot().elementSize()) {
          case 1 -> "get";
          case 2 -> "getShort";
          default -> "getInt";
        };
    return place.withSign("buffer." + getter + "(" + place.offset() + ")");
  }
}
