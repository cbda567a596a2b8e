package dev.slotwise.cli.listing;

import com.google.gson.FormattingStyle;
import com.google.gson.Gson;
import com.google.gson.JsonElement;
import com.google.gson.JsonPrimitive;
import com.google.gson.TypeAdapter;
import com.google.gson.stream.JsonWriter;
import dev.slotwise.cli.terminal.Terminal;
import dev.slotwise.inspect.ValueNode;
import dev.slotwise.inspect.value.Hex;
import dev.slotwise.inspect.value.Value;
import dev.slotwise.schema.text.Escapes;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.io.Writer;
import java.nio.ByteBuffer;
import java.util.function.Consumer;

/**
 * Streams JSON, and the values within it. A failure to write is an {@link UncheckedIOException}.
 */
final class JsonOutput implements Value.Visitor<JsonElement> {
  private static final FormattingStyle ON_ONE_LINE =
      FormattingStyle.COMPACT.withSpaceAfterSeparators(true);

  /** Some calls on the writer. */
  interface Step {
    void on(JsonWriter json) throws IOException;
  }

  private final Writer out;
  private final JsonWriter json;
  private final TypeAdapter<JsonElement> elements = new Gson().getAdapter(JsonElement.class);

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
    Step step =
        switch (node.slot().type().storedAs()) {
          case TEXT -> unused -> string(node::readText);
          case BYTES -> unused -> hex(node.bytes());
          case INTEGER, FLOAT, LAYOUT -> writer -> elements.write(writer, node.get().accept(this));
        };
    write(step);
  }

  void hex(ByteBuffer bytes) {
    string(pieces -> Hex.inPieces(bytes, pieces));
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

  @Override
  public JsonElement whole(Value.Whole value) {
    return new JsonPrimitive(value.number());
  }

  /** JSON has no NaN or infinity, so those are strings. */
  @Override
  public JsonElement real(Value.Real value) {
    if (!Double.isFinite(value.number())) {
      return new JsonPrimitive(value.toString());
    }
    return value.isFloat()
        ? new JsonPrimitive((float) value.number())
        : new JsonPrimitive(value.number());
  }

  @Override
  public JsonElement flag(Value.Flag value) {
    return new JsonPrimitive(value.isSet());
  }

  @Override
  public JsonElement code(Value.Code value) {
    return value.constant().map(JsonPrimitive::new).orElse(new JsonPrimitive(value.number()));
  }

  @Override
  public JsonElement text(Value.Text value) {
    return new JsonPrimitive(value.text());
  }

  @Override
  public JsonElement raw(Value.Raw value) {
    StringBuilder digits = new StringBuilder();
    Hex.inPieces(value.bytes(), digits::append);
    return new JsonPrimitive(digits.toString());
  }
}
