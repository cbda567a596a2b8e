package dev.slotwise.cli.value;

import dev.slotwise.cli.terminal.BadInputException;
import dev.slotwise.processor.problem.Phrases;
import java.io.IOException;
import java.io.Writer;
import java.nio.ByteBuffer;
import java.util.HexFormat;

/** Raw bytes, as hex digits. */
record BytesScalar() implements Scalar {
  private static final int MOST_SHOWN = 64;

  @Override
  public String show(ByteBuffer element) {
    return Hex.start(element, MOST_SHOWN);
  }

  @Override
  public void writeJson(ByteBuffer element, Writer out) throws IOException {
    Hex.writeJson(element, out);
  }

  @Override
  public void set(ByteBuffer element, String typed) {
    String digits = typed.strip().replaceFirst("^0[xX]", "").replaceAll("[\\s:_]", "");
    if (digits.length() != 2L * element.limit()
        || !digits.chars().allMatch(HexFormat::isHexDigit)) {
      throw new BadInputException(
          "it holds "
              + Phrases.bytes(element.limit())
              + ": give "
              + 2L * element.limit()
              + " hex digits");
    }
    element.put(0, HexFormat.of().parseHex(digits));
  }

  @Override
  public String typeName() {
    return "raw bytes";
  }
}
