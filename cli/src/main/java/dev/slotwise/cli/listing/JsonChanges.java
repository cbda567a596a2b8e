package dev.slotwise.cli.listing;

import com.google.gson.stream.JsonWriter;
import dev.slotwise.cli.terminal.Terminal;
import dev.slotwise.convert.source.JavaPrinter;
import dev.slotwise.inspect.Node;
import dev.slotwise.inspect.NodePath;
import dev.slotwise.inspect.ValueNode;
import dev.slotwise.inspect.guess.Reading;
import dev.slotwise.inspect.query.Change;
import java.nio.ByteBuffer;
import java.util.List;
import java.util.function.Consumer;

/** Streams changes as a JSON array, an object to a line. */
public final class JsonChanges {
  private final JsonOutput out;
  private boolean any;

  private JsonChanges(Terminal terminal) {
    this.out = new JsonOutput(terminal.out());
  }

  /** Prints the changes that a source hands over, and returns whether there were any. */
  public static boolean print(Consumer<Consumer<Change>> source, Terminal terminal) {
    JsonChanges changes = new JsonChanges(terminal);
    changes.out.write(JsonWriter::beginArray);
    source.accept(changes::write);
    changes.out.write(JsonWriter::endArray);
    terminal.println("");
    return changes.any;
  }

  private void write(Change change) {
    any = true;
    out.onOneLine(
        JsonWriter::beginObject,
        json -> {
          change.visit(this::writeValue, this::writeUnnamed, this::writePart);
          json.endObject();
        });
  }

  private void writeValue(Change.OfValue change) {
    ValueNode before = change.before();
    writePlace("slot", before.path(), before.offset(), before.size());
    if (change.after().offset() != before.offset()) {
      out.write(json -> json.name("afterOffset").value(change.after().offset()));
    }
    writeBytes(before.pieces(), change.after().pieces());
    out.write(json -> json.name("before"));
    out.value(before);
    out.write(json -> json.name("after"));
    out.value(change.after());
  }

  private void writeUnnamed(Change.Unnamed change) {
    writePlace("unnamed", change.path(), change.offset(), change.before().limit());
    writeBytes(List.of(change.before()), List.of(change.after()));
    out.write(
        json -> {
          json.name("layout").value(change.layout().name().toString());
          json.name("readings").beginArray();
          for (Reading reading : change.readings()) {
            json.beginObject();
            json.name("before").value(reading.values().get(0).toString());
            json.name("after").value(reading.values().get(1).toString());
            json.name("declaration").value(JavaPrinter.print(reading.slot())).endObject();
          }
          json.endArray();
        });
  }

  private void writePart(Change.OfPart change) {
    Node before = change.before();
    writePlace("part", before.path(), before.offset(), before.size());
    out.write(
        json ->
            json.name("before")
                .value(TextChanges.stateOf(before))
                .name("after")
                .value(TextChanges.stateOf(change.after())));
  }

  private void writePlace(String kind, NodePath path, long offset, long size) {
    out.write(
        json -> {
          json.name("kind").value(kind).name("path").value(path.toString());
          json.name("offset").value(offset).name("size").value(size);
        });
  }

  private void writeBytes(Iterable<ByteBuffer> before, Iterable<ByteBuffer> after) {
    out.write(json -> json.name("beforeBytes"));
    out.hex(before);
    out.write(json -> json.name("afterBytes"));
    out.hex(after);
  }
}
