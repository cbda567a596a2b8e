package dev.slotwise.cli.listing;

import dev.slotwise.cli.layouts.Framing;
import dev.slotwise.cli.terminal.Terminal;
import dev.slotwise.cli.tree.Elements;
import dev.slotwise.cli.tree.Field;
import dev.slotwise.cli.tree.Leaf;
import dev.slotwise.cli.tree.Node;
import dev.slotwise.cli.tree.Struct;
import dev.slotwise.cli.tree.Unnamed;
import dev.slotwise.cli.value.Hex;
import dev.slotwise.processor.schema.Span;
import java.io.IOException;
import java.io.Writer;
import java.nio.ByteBuffer;
import java.util.List;

/** Streams values as JSON, in the shape of the layout. No slot can have the key {@code @gaps}. */
public record JsonListing(Framing framing, ByteBuffer bytes, Writer out) {
  public void print(Node node) {
    try {
      write(node, "\n");
      out.write('\n');
    } catch (IOException e) {
      throw Terminal.outputFailure(e);
    }
  }

  private void write(Node node, String newline) throws IOException {
    if (node instanceof Leaf leaf) {
      leaf.scalar().writeJson(leaf.in(bytes), out);
    } else if (node instanceof Elements array) {
      writeArray(array, newline);
    } else if (node instanceof Struct struct && struct.appliesTo(bytes)) {
      writeObject(struct, newline);
    } else {
      out.write("null");
    }
  }

  private void writeArray(Elements array, String newline) throws IOException {
    List<Node> children = array.children();
    boolean onOneLine = children.get(0) instanceof Leaf;
    String inner = newline + "  ";
    String before = onOneLine ? "[" : "[" + inner;
    String between = onOneLine ? ", " : "," + inner;
    for (Node child : children) {
      out.write(before);
      write(child, inner);
      before = between;
    }
    out.write(onOneLine ? "]" : newline + "]");
  }

  private void writeObject(Struct struct, String newline) throws IOException {
    String inner = newline + "  ";
    String separator = "";
    out.write('{');
    for (Field field : struct.shape().fields()) {
      out.append(separator).append(inner).append('"').append(field.slot().name()).append("\": ");
      write(struct.child(field), inner);
      separator = ",";
    }
    if (!struct.shape().gaps().isEmpty()) {
      out.append(separator).append(inner).append("\"@gaps\": [");
      separator = "";
      for (Span span : struct.shape().gaps()) {
        Unnamed gap = new Unnamed(struct, span);
        out.append(separator)
            .append("{\"offset\": ")
            .append(Long.toString(framing.inFile(gap.offset())))
            .append(", \"bytes\": ");
        Hex.writeJson(gap.in(bytes), out);
        out.write('}');
        separator = ", ";
      }
      out.write(']');
    }
    out.append(newline).append('}');
  }
}
