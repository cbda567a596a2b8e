package dev.slotwise.cli.listing;

import com.google.gson.stream.JsonWriter;
import dev.slotwise.cli.terminal.Terminal;
import dev.slotwise.convert.source.JavaPrinter;
import dev.slotwise.inspect.detect.Guess;
import dev.slotwise.inspect.detect.Topic;
import dev.slotwise.inspect.infer.Draft;
import dev.slotwise.inspect.infer.Drafted;
import java.io.IOException;

/** Prints the guesses of a draft as JSON, one to a line. */
public final class JsonDraft {
  private JsonDraft() {}

  public static void print(Draft draft, Terminal terminal) {
    JsonOutput out = new JsonOutput(terminal.out());
    out.write(json -> json.beginObject().name("claims").beginArray());
    for (Drafted drafted : draft.slots()) {
      out.onOneLine(JsonWriter::beginObject, json -> write(drafted, out, json));
    }
    out.write(json -> json.endArray().name("remarks").beginArray());
    draft.remarks().forEach(remark -> out.string(piece -> piece.accept(remark)));
    out.write(json -> json.endArray().endObject());
    terminal.println("");
  }

  private static void write(Drafted drafted, JsonOutput out, JsonWriter json) throws IOException {
    Guess guess = drafted.guess();
    json.name("kind").value(guess.topic().word());
    json.name("path")
        .value((drafted.path().isEmpty() ? "" : drafted.path() + ".") + guess.slot().name());
    json.name("offset").value(drafted.offset());
    if (!guess.slot().isPart()) {
      json.name("size").value(guess.slot().span().size());
    }
    json.name("layout").value(drafted.layout().toString());
    if (guess.topic() != Topic.MAGIC) {
      json.name("declaration");
      out.string(piece -> piece.accept(JavaPrinter.print(guess.slot())));
    }
    json.name("bits").value(Math.round(guess.bits())).name("evidence");
    out.string(piece -> piece.accept(guess.evidence()));
    json.endObject();
  }
}
