package dev.slotwise.cli.value;

import dev.slotwise.cli.terminal.BadInputException;
import dev.slotwise.cli.terminal.Escapes;
import java.io.IOException;
import java.io.Writer;
import java.nio.ByteBuffer;
import java.util.Locale;

/** An integer that is zero or not. */
record BooleanScalar(StoredBits bits) implements Scalar {
  @Override
  public String show(ByteBuffer element) {
    long stored = bits.read(element);
    return stored == 0 || stored == 1
        ? Boolean.toString(stored == 1)
        : "true (" + bits.format(stored) + ")";
  }

  @Override
  public void writeJson(ByteBuffer element, Writer out) throws IOException {
    out.write(Boolean.toString(bits.read(element) != 0));
  }

  @Override
  public void set(ByteBuffer element, String typed) {
    boolean value =
        switch (typed.strip().toLowerCase(Locale.ROOT)) {
          case "true", "1" -> true;
          case "false", "0" -> false;
          default ->
              throw new BadInputException("it holds true or false, not " + Escapes.quoted(typed));
        };
    if (value != (bits.read(element) != 0)) {
      bits.write(element, value ? 1 : 0);
    }
  }

  @Override
  public String typeName() {
    return "boolean";
  }
}
