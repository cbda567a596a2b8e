package dev.slotwise.cli.layouts;

import dev.slotwise.cli.files.InputFile;
import dev.slotwise.cli.terminal.BadInputException;
import dev.slotwise.inspect.Document;
import dev.slotwise.schema.Layout;
import dev.slotwise.schema.text.Phrases;
import java.io.IOException;
import java.nio.file.Path;
import java.util.function.Consumer;

/**
 * A layout, and where it lies in a file.
 *
 * @param inLongerFile whether the file may hold other bytes too
 */
public record Framing(Layout layout, long start, boolean inLongerFile) {
  public Document read(Path file) throws IOException {
    requireLength(file);
    return inLongerFile ? Document.read(layout, file, start) : Document.read(layout, file);
  }

  public void edit(Path file, Consumer<Document> editor) throws IOException {
    requireLength(file);
    if (inLongerFile) {
      Document.edit(layout, file, start, editor);
    } else {
      Document.edit(layout, file, editor);
    }
  }

  /** The library would refuse a longer file too, but cannot name the option that opens it. */
  private void requireLength(Path file) throws IOException {
    long size = InputFile.sizeOf(file);
    if (size > layout.size() && !inLongerFile) {
      String name = layout.name().localName();
      throw new BadInputException(
          "%s: the file has %s; %s takes %s (use --at to read it inside a longer file)"
              .formatted(file, Phrases.bytes(size), name, Phrases.bytes(layout.size())));
    }
  }
}
