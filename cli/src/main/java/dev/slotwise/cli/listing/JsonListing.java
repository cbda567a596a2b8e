package dev.slotwise.cli.listing;

import com.google.gson.stream.JsonWriter;
import dev.slotwise.cli.terminal.Terminal;
import dev.slotwise.inspect.ArrayNode;
import dev.slotwise.inspect.Document;
import dev.slotwise.inspect.GapNode;
import dev.slotwise.inspect.LayoutNode;
import dev.slotwise.inspect.Node;
import dev.slotwise.inspect.ValueNode;
import dev.slotwise.inspect.Walk;
import dev.slotwise.schema.Gap;
import dev.slotwise.schema.Slot;

/**
 * Streams values as JSON, in the shape of the layout. Gaps go under the key {@code @gaps}, and a
 * part that was written before has just the key {@code @seen}. No slot can have those names.
 */
public final class JsonListing {
  private final JsonOutput out;
  private final Walk walk;
  private final Damage damage;

  private JsonListing(Document document, Damage damage, Terminal terminal) {
    this.out = new JsonOutput(terminal.out());
    this.walk = new Walk(document.root());
    this.damage = damage;
  }

  /** Prints the node that a path names, or for a path with {@code [*]} an array of them. */
  public static void print(Document document, String path, Damage damage, Terminal terminal) {
    JsonListing listing = new JsonListing(document, damage, terminal);
    if (path.contains("[*]")) {
      listing.out.write(JsonWriter::beginArray);
      document.nodes(path).forEach(listing::write);
      listing.out.write(JsonWriter::endArray);
    } else {
      listing.write(document.node(path));
    }
    terminal.println("");
  }

  private void write(Node place) {
    Node node = place.orRemains();
    Runnable whole =
        () ->
            node.visit(
                this::writeLayout, this::writeArray, out::value, this::writeGap, magic -> {});
    if (!node.applies()) {
      damage.note(node);
      out.write(JsonWriter::nullValue);
    } else if (!node.isPart() && !node.reachesPointer()) {
      whole.run();
    } else if (walk.enter(node, whole) != Walk.Arrival.FIRST) {
      out.onOneLine(
          JsonWriter::beginObject, json -> json.name("@seen").value(node.offset()).endObject());
    }
  }

  private void writeArray(ArrayNode array) {
    JsonOutput.Step rest =
        json -> {
          array.children().forEach(this::write);
          json.endArray();
        };
    if (array.has(0) && array.element(0) instanceof ValueNode) {
      out.onOneLine(JsonWriter::beginArray, rest);
    } else {
      out.write(json -> rest.on(json.beginArray()));
    }
  }

  private void writeLayout(LayoutNode node) {

    out.write(JsonWriter::beginObject);
    for (Slot slot : node.layout().members()) {
      if (slot.isGiven()) {
        continue;
      }
      out.write(json -> json.name(slot.name()));
      write(node.child(slot));
    }
    if (node.regions().stream().anyMatch(Gap.class::isInstance)) {
      out.onOneLine(
          json -> json.name("@gaps").beginArray(),
          json -> {
            node.head().stream().filter(GapNode.class::isInstance).forEach(this::write);
            json.endArray();
          });
    }
    out.write(JsonWriter::endObject);
  }

  private void writeGap(GapNode gap) {
    out.write(json -> json.beginObject().name("offset").value(gap.offset()).name("bytes"));
    out.hex(gap.pieces());
    out.write(JsonWriter::endObject);
  }
}
