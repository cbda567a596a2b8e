package dev.slotwise.cli.layouts;

import dev.slotwise.inspect.value.Numbers;
import dev.slotwise.schema.text.Escapes;
import picocli.CommandLine.ITypeConverter;
import picocli.CommandLine.TypeConversionException;

/** Reads an offset in a file, in decimal or hex. */
public final class OffsetConverter implements ITypeConverter<Long> {
  @Override
  public Long convert(String typed) {
    String fault = Escapes.quoted(typed) + " is not an offset, such as 4096 or 0x1000";
    return Numbers.parse(typed)
        .filter(number -> number.signum() >= 0 && number.bitLength() < Long.SIZE - 1)
        .orElseThrow(() -> new TypeConversionException(fault))
        .longValue();
  }
}
