package dev.slotwise.cli.naming;

import static org.junit.jupiter.api.Assertions.assertThrows;

import dev.slotwise.cli.caesar2.Caesar2Layouts;
import dev.slotwise.cli.layouts.CommonFormats;
import dev.slotwise.cli.layouts.Framing;
import dev.slotwise.cli.layouts.LayoutLoader;
import dev.slotwise.cli.terminal.BadInputException;
import dev.slotwise.inspect.Document;
import dev.slotwise.inspect.io.DraftBytes;
import dev.slotwise.schema.Layout;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.function.Executable;

/** A workshop in a folder, with the bytes that it names and the layout that it has so far. */
final class Bench {
  final Workshop workshop;
  private final byte[] bytes;
  private Optional<Layout> layout;

  Bench(Path folder, Optional<String> given, byte[] bytes) throws IOException {
    this.workshop = unloaded(folder, given);
    this.bytes = bytes.clone();
    this.layout = workshop.load();
  }

  static Workshop unloaded(Path folder, Optional<String> given) {
    return new SourceWorkshop(
        given,
        new LayoutLoader(new CommonFormats(new Caesar2Layouts())),
        folder.resolve("my-city.sav"),
        folder);
  }

  /** Saves a source, and opens zeros through it. */
  static Bench over(Path source, String text) throws IOException {
    Files.createDirectories(source.resolveSibling(""));
    Files.writeString(source, text);
    return new Bench(source.resolveSibling(""), Optional.of(source.toString()), new byte[64]);
  }

  static Selection bytes(long offset, long size) {
    return new Selection(offset, size, List.of(), "");
  }

  static Selection bits(long offset, Integer... masks) {
    return new Selection(offset, masks.length, List.of(masks), "");
  }

  Document document() {
    DraftBytes draft = DraftBytes.zeros(bytes.length);
    draft.write(0, ByteBuffer.wrap(bytes));
    return Document.of(layout.orElseGet(() -> Framing.oneGap(bytes.length)), draft);
  }

  Offer offer(Selection selection) throws IOException {
    return workshop.offer(document(), selection);
  }

  Workshop.Naming prepare(Selection selection, String key, String name) throws IOException {
    return workshop.name(document(), selection, key, name, "");
  }

  Workshop.Naming name(Selection selection, String key, String name) throws IOException {
    return name(selection, key, name, "");
  }

  Workshop.Naming name(Selection selection, String key, String name, String doc)
      throws IOException {
    Workshop.Naming naming = workshop.name(document(), selection, key, name, doc);
    layout = Optional.of(naming.apply());
    return naming;
  }

  static String refusalOf(Executable action) {
    return String.valueOf(assertThrows(BadInputException.class, action).getMessage());
  }
}
