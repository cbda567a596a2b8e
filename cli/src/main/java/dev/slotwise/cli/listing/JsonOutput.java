package dev.slotwise.cli.listing;

import com.google.gson.FormattingStyle;
import com.google.gson.stream.JsonWriter;
import dev.slotwise.cli.terminal.Terminal;
import dev.slotwise.inspect.ValueNode;
import dev.slotwise.inspect.value.Hex;
import dev.slotwise.inspect.value.Value;
import dev.slotwise.schema.Kind;
import dev.slotwise.schema.text.Escapes;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.io.Writer;
import java.nio.ByteBuffer;
import java.util.UUID;
import java.util.function.Consumer;

/**
 * Streams JSON, and the values within it. A failure to write is an {@link UncheckedIOException}.
 */
final class JsonOutput {
  private static final FormattingStyle ON_ONE_LINE =
      FormattingStyle.COMPACT.withSpaceAfterSeparators(true);

  /** Some calls on the writer. */
  interface Step {
    void on(JsonWriter json) throws IOException;
  }

  private final Writer out;
  private final JsonWriter json;

  JsonOutput(Writer out) {
    this.out = out;
    this.json = new JsonWriter(out);
    json.setFormattingStyle(FormattingStyle.PRETTY);
  }

  void write(Step step) {
    try {
      step.on(json);
    } catch (IOException e) {
      throw Terminal.outputFailure(e);
    }
  }

  /** Opens an array or an object, and keeps all up to its end on that line. */
  void onOneLine(Step open, Step contentAndEnd) {
    FormattingStyle outer = json.getFormattingStyle();
    write(open);
    json.setFormattingStyle(ON_ONE_LINE);
    write(contentAndEnd);
    json.setFormattingStyle(outer);
  }

  void value(ValueNode node) {
    Kind kind = node.slot().kind();
    // Text and raw bytes are never read whole, and are always a value.
    if (!node.applies()
        || (kind != Kind.TEXT && kind != Kind.BYTES && node.get() instanceof Value.None)) {
      write(JsonWriter::nullValue);
      return;
    }
    Step step =
        switch (kind) {
          case INTEGER, ENUM -> writer -> number(node.get());
          case FLOAT -> writer -> real(node);
          case SCALED ->
              writer ->
                  writer.jsonValue(
                      node.slot().scaled().digitsOf(((Value.Scaled) node.get()).number()));
          case BOOLEAN -> writer -> writer.value(node.asBoolean());
          case FLAGS -> writer -> flags((Value.Flags) node.get());
          case TIME, DOS_TIME, UUID -> writer -> writer.value(node.display());
          case TEXT -> writer -> string(node::readText);
          case BYTES, LAYOUT -> writer -> hex(node.pieces());
        };
    write(step);
  }

  void hex(Iterable<ByteBuffer> bytes) {
    string(digits -> bytes.forEach(piece -> Hex.inPieces(piece, digits)));
  }

  /**
   * Writes a string in pieces. Gson would need it whole, which may be more than the heap holds, and
   * would leave in some characters that act on a terminal.
   */
  void string(Consumer<Consumer<CharSequence>> source) {
    write(writer -> writer.jsonValue("\""));
    source.accept(piece -> write(unused -> out.write(Escapes.inQuotes(piece))));
    write(unused -> out.write('"'));
  }

  private void number(Value value) throws IOException {
    if (value instanceof Value.Code code && code.constant().isPresent()) {
      json.value(code.constant().get());
    } else {
      json.value(value instanceof Value.Code code ? code.number() : ((Value.Whole) value).number());
    }
  }

  /** Bits that have no name follow the names as one number, as an unknown code would. */
  private void flags(Value.Flags flags) {
    onOneLine(
        JsonWriter::beginArray,
        writer -> {
          for (String name : flags.constants()) {
            writer.value(name);
          }
          if (flags.otherBits() != 0) {
            writer.jsonValue(Long.toUnsignedString(flags.otherBits()));
          }
          writer.endArray();
        });
  }

  /** JSON has no NaN or infinity, so those are strings. */
  private void real(ValueNode node) throws IOException {
    if (Double.isFinite(node.asDouble())) {
      json.jsonValue(node.display());
    } else {
      json.value(node.display());
    }
  }
}
