package dev.slotwise.cli.listing;

import com.google.gson.stream.JsonWriter;
import dev.slotwise.cli.terminal.Terminal;
import dev.slotwise.inspect.ArrayNode;
import dev.slotwise.inspect.GapNode;
import dev.slotwise.inspect.LayoutNode;
import dev.slotwise.inspect.Node;
import dev.slotwise.inspect.ValueNode;
import dev.slotwise.schema.Gap;
import dev.slotwise.schema.Slot;
import java.util.stream.Stream;

/**
 * Streams values as JSON, in the shape of the layout. Gaps go under the key {@code @gaps}, which no
 * slot can be named.
 */
public final class JsonListing {
  private final JsonOutput out;

  private JsonListing(Terminal terminal) {
    this.out = new JsonOutput(terminal.out());
  }

  public static void print(Node node, Terminal terminal) {
    new JsonListing(terminal).write(node);
    terminal.println("");
  }

  /** Prints an array of the nodes that a path with {@code [*]} names. */
  public static void print(Stream<Node> nodes, Terminal terminal) {
    JsonListing listing = new JsonListing(terminal);
    listing.out.write(JsonWriter::beginArray);
    nodes.forEach(listing::write);
    listing.out.write(JsonWriter::endArray);
    terminal.println("");
  }

  private void write(Node node) {
    if (node.applies()) {
      node.visit(this::writeLayout, this::writeArray, out::value, this::writeGap, magic -> {});
    } else {
      out.write(JsonWriter::nullValue);
    }
  }

  private void writeArray(ArrayNode array) {
    JsonOutput.Step rest =
        json -> {
          array.children().forEach(this::write);
          json.endArray();
        };
    if (array.children().get(0) instanceof ValueNode) {
      out.onOneLine(JsonWriter::beginArray, rest);
    } else {
      out.write(json -> rest.on(json.beginArray()));
    }
  }

  private void writeLayout(LayoutNode node) {

    out.write(JsonWriter::beginObject);
    for (Slot slot : node.layout().members()) {
      out.write(json -> json.name(slot.name()));
      write(node.child(slot));
    }
    if (node.regions().stream().anyMatch(Gap.class::isInstance)) {
      out.onOneLine(
          json -> json.name("@gaps").beginArray(),
          json -> {
            node.children().stream().filter(GapNode.class::isInstance).forEach(this::write);
            json.endArray();
          });
    }
    out.write(JsonWriter::endObject);
  }

  private void writeGap(GapNode gap) {
    out.write(json -> json.beginObject().name("offset").value(gap.offset()).name("bytes"));
    out.hex(gap.bytes());
    out.write(JsonWriter::endObject);
  }
}
