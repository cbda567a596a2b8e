package dev.slotwise.cli.diff;

import dev.slotwise.cli.layouts.Framing;
import dev.slotwise.cli.terminal.Escapes;
import dev.slotwise.cli.terminal.Terminal;
import dev.slotwise.cli.tree.Leaf;
import dev.slotwise.cli.tree.SlotPath;
import dev.slotwise.cli.value.Hex;
import java.io.IOException;
import java.io.Writer;
import java.util.stream.Collectors;

/** Streams changes as a JSON array, an object to a line. */
public final class JsonChanges extends ChangeReport {
  private interface Output {
    void write() throws IOException;
  }

  private final Framing framing;
  private final Versions versions;
  private final Writer out;
  private boolean started;

  public JsonChanges(Framing framing, Versions versions, Writer out) {
    this.framing = framing;
    this.versions = versions;
    this.out = out;
  }

  @Override
  void slot(Leaf leaf) {
    write(
        () -> {
          open("slot", leaf.path(), leaf.offset(), leaf.size());
          leaf.scalar().writeJson(leaf.in(versions.before()), out.append(", \"before\": "));
          leaf.scalar().writeJson(leaf.in(versions.after()), out.append(", \"after\": "));
          out.write('}');
        });
  }

  @Override
  void unnamed(UnnamedChange change) {
    String readings =
        change.readings().stream()
            .map(
                reading ->
                    "{\"before\": "
                        + Escapes.quoted(reading.before())
                        + ", \"after\": "
                        + Escapes.quoted(reading.after())
                        + ", \"declaration\": "
                        + Escapes.quoted(reading.declaration())
                        + "}")
            .collect(Collectors.joining(", "));
    write(
        () -> {
          open("unnamed", change.path(), change.offset(), change.size());
          out.write(
              ", \"layout\": "
                  + Escapes.quoted(change.owner().layout().name().toString())
                  + ", \"readings\": ["
                  + readings
                  + "]}");
        });
  }

  @Override
  public void end() {
    write(() -> out.write(started ? "\n]\n" : "[]\n"));
  }

  private void open(String kind, SlotPath path, int offset, int size) throws IOException {
    Versions part = versions.slice(offset, size);
    out.write(
        (started ? "," : "[")
            + "\n  {\"kind\": \""
            + kind
            + "\", \"path\": "
            + Escapes.quoted(path.toString())
            + ", \"offset\": "
            + framing.inFile(offset)
            + ", \"size\": "
            + size);
    Hex.writeJson(part.before(), out.append(", \"beforeBytes\": "));
    Hex.writeJson(part.after(), out.append(", \"afterBytes\": "));
    started = true;
  }

  private static void write(Output output) {
    try {
      output.write();
    } catch (IOException e) {
      throw Terminal.outputFailure(e);
    }
  }
}
