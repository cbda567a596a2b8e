package dev.slotwise.benchmarks.generator;

import dev.slotwise.schema.Layout;
import dev.slotwise.schema.Slot;
import java.util.List;
import java.util.Locale;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Offsets into an array, as a careful person would write them out. */
final class ByHandDialect implements Dialect {
  @Override
  public String className() {
    return "ByHandSums";
  }

  @Override
  public String members() {
    return Stream.of("short", "int")
        .map(
            type ->
                "  private static final java.lang.invoke.VarHandle "
                    + type.toUpperCase(Locale.ROOT)
                    + " = java.lang.invoke.MethodHandles.byteArrayViewVarHandle("
                    + type
                    + "[].class, java.nio.ByteOrder.LITTLE_ENDIAN);\n")
        .collect(Collectors.joining());
  }

  @Override
  public String parameters(Layout layout, List<Slot> path) {
    return "byte[] bytes, int at";
  }

  @Override
  public String parameterNames() {
    return "bytes, at";
  }

  @Override
  public String nested(Place place) {
    return "bytes, " + place.offset();
  }

  @Override
  public String number(Place place) {
    return place.withSign(
        switch (place.slot().elementSize()) {
          case 1 -> "bytes[" + place.offset() + "]";
          case 2 -> "(short) SHORT.get(bytes, " + place.offset() + ")";
          default -> "(int) INT.get(bytes, " + place.offset() + ")";
        });
  }
}
