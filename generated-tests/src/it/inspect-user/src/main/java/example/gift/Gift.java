package example.gift;

import dev.slotwise.inspect.Document;
import dev.slotwise.inspect.ValueNode;
import dev.slotwise.schema.Layout;
import dev.slotwise.schema.json.SchemaReader;
import java.io.IOException;
import java.nio.file.Path;

/** Adds 1,000 denarii to a save, knowing nothing of the game but a schema file. */
final class Gift {
  private static final String DENARII = "state.denarii";

  private Gift() {}

  public static void main(String[] args) throws IOException {
    Layout layout = SchemaReader.read(Path.of(args[0]));
    Path save = Path.of(args[1]);
    long before = Document.read(layout, save).value(DENARII).asLong();
    Document.edit(
        layout,
        save,
        document -> {
          ValueNode denarii = document.value(DENARII);
          denarii.set(denarii.asLong() + 1000);
        });
    System.out.println(before + " -> " + Document.read(layout, save).value(DENARII).asLong());
  }
}
